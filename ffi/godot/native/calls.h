/* How the shim describes a function of sortie.h. calls.generated.h has one entry for each. */
#ifndef SORTIE_GODOT_CALLS_H
#define SORTIE_GODOT_CALLS_H

#include "sortie.h"

enum { MAX_PARAMETERS = 16 };

/* What GDScript passes for a parameter. Null stands for a null pointer, or for zeros if the
 * function writes there. No length is ever passed: the shim takes each from the memory itself. */
typedef enum {
  PASS_UNSIGNED, /* An int that fits `size` bytes. Of 8 bytes, any bits do. */
  PASS_SIGNED,
  PASS_REAL,    /* A float. */
  PASS_TEXT,    /* UTF-8 bytes. */
  PASS_STORAGE, /* The instance id of a SortieNative. */
  PASS_VALUE,   /* Exactly `size` bytes. */
  PASS_LIST,    /* Any multiple of `size` bytes. */
  PASS_RESULTS  /* Null: the shim finds room for as many results of `size` bytes as there are. */
} Passing;

typedef struct {
  Passing passing;
  uint32_t size;
  /* Whether the reply has what the function wrote there. */
  int replied;
} Parameter;

typedef struct {
  int64_t integer;
  double real;
  void *pointer;
  /* In elements; for storage, in bytes. */
  uint32_t length;
  /* How many results were written, or are needed. */
  uint32_t count;
} Argument;

typedef struct {
  SortieStatus status;
  int64_t number;
  const char *text;
} Returned;

typedef struct {
  const char *name;
  void (*call)(Argument *a, Returned *r);
  enum { RETURNS_STATUS, RETURNS_NUMBER, RETURNS_TEXT } returns;
  int parameter_count;
  const Parameter *parameters;
} Function;

#endif
