/* The little of Godot's GDExtension interface that the shim uses, as of Godot 4.3. Godot keeps that
 * interface stable, so declaring it here spares the build a download or a copy of the engine. */
#ifndef SORTIE_GODOT_ENGINE_H
#define SORTIE_GODOT_ENGINE_H

#include <stddef.h>
#include <stdint.h>

enum { TYPE_NIL = 0, TYPE_INT = 2, TYPE_FLOAT = 3, TYPE_STRING = 4, TYPE_STRING_NAME = 21 };
enum { TYPE_ARRAY = 28, TYPE_BYTES = 29 };
enum { LEVEL_SCENE = 2, METHOD_NORMAL = 1, METHOD_VARARG = 16, USAGE_DEFAULT = 6 };

/* Room for any of Godot's values. The largest is a double-precision build's Variant. */
typedef struct {
  uint64_t opaque[5];
} Value;

typedef void (*AnyFunction)(void);
typedef AnyFunction (*FindFunction)(const char *name);
typedef void (*Conversion)(void *to, const void *from);
typedef void (*Destructor)(Value *value);

typedef struct {
  int32_t error, argument, expected;
} CallError;

typedef void (*Method)(void *userdata, void *instance, const Value *const *arguments, int64_t count,
                       Value *reply, CallError *error);

typedef struct {
  int32_t minimum_level;
  void *userdata;
  void (*initialize)(void *userdata, int32_t level);
  void (*deinitialize)(void *userdata, int32_t level);
} Initialization;

typedef struct {
  uint8_t is_virtual, is_abstract, is_exposed, is_runtime;
  AnyFunction property_and_reference_hooks[11];
  void *(*create)(void *userdata);
  void (*destroy)(void *userdata, void *instance);
  AnyFunction reload_and_virtual_hooks[5];
  void *userdata;
} ClassInfo;

typedef struct {
  int32_t type;
  Value *name, *class_name;
  uint32_t hint;
  Value *hint_string;
  uint32_t usage;
} PropertyInfo;

typedef struct {
  Value *name;
  void *userdata;
  Method call;
  AnyFunction pointer_call;
  uint32_t flags;
  uint8_t has_return_value;
  PropertyInfo *return_value;
  int32_t return_metadata;
  uint32_t argument_count;
  PropertyInfo *arguments;
  int32_t *arguments_metadata;
  uint32_t default_count;
  Value **defaults;
} MethodInfo;

typedef struct {
  AnyFunction create, destroy, reference;
} BindingHooks;

/* X(result, name, parameters) */
#define ENGINE_FUNCTIONS(X)                                                                        \
  X(void *, mem_alloc, (size_t))                                                                   \
  X(void, mem_free, (void *))                                                                      \
  X(void, variant_call, (Value *, const Value *, const Value *const *, int64_t, Value *, CallError *)) \
  X(void, variant_construct, (int32_t, Value *, const Value *const *, int32_t, CallError *))       \
  X(void, variant_destroy, (Value *))                                                              \
  X(int32_t, variant_get_type, (const Value *))                                                    \
  X(Conversion, get_variant_from_type_constructor, (int32_t))                                      \
  X(Conversion, get_variant_to_type_constructor, (int32_t))                                        \
  X(Destructor, variant_get_ptr_destructor, (int32_t))                                             \
  X(void, string_name_new_with_latin1_chars, (Value *, const char *, uint8_t))                     \
  X(void, string_new_with_utf8_chars, (Value *, const char *))                                     \
  X(uint8_t *, packed_byte_array_operator_index, (Value *, int64_t))                               \
  X(const uint8_t *, packed_byte_array_operator_index_const, (const Value *, int64_t))             \
  X(void, object_set_instance, (void *, const Value *, void *))                                    \
  X(void, object_set_instance_binding, (void *, void *, void *, const BindingHooks *))             \
  X(void *, object_get_instance_binding, (void *, void *, const BindingHooks *))                   \
  X(void *, object_get_instance_from_id, (uint64_t))                                               \
  X(void *, classdb_construct_object, (const Value *))                                             \
  X(void, classdb_register_extension_class3, (void *, const Value *, const Value *, const ClassInfo *)) \
  X(void, classdb_register_extension_class_method, (void *, const Value *, const MethodInfo *))    \
  X(void, classdb_unregister_extension_class, (void *, const Value *))

#endif
