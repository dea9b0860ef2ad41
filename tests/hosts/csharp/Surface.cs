using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;

namespace Sortie.Tests
{
    /// <summary>The package's public API, a line for each thing that a game's code or scenes depend on.</summary>
    internal static class Surface
    {
        private const BindingFlags Declared =
            BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;

        // The compiler makes a public type, which no code can name, for each fixed buffer.
        internal static IEnumerable<string> Lines() => new[] { typeof(Session), typeof(SortieGame) }
            .SelectMany(type => type.Assembly.GetExportedTypes())
            .Where(type => !type.Name.StartsWith('<'))
            .SelectMany(Lines);

        private static IEnumerable<string> Lines(Type type)
        {
            string[] members = type.GetMembers(Declared).Select(Member).OfType<string>().ToArray();
            // One more member would break every class that implements an interface.
            string kind = type.IsInterface ? $"interface of {members.Length}" : type.BaseType!.Name;
            IEnumerable<Type> interfaces = type.GetInterfaces().Except(type.BaseType?.GetInterfaces() ?? Type.EmptyTypes);
            return members.Select(member => $"{Name(type)}.{member}")
                .Concat(interfaces.Select(each => $"{type.FullName}: {Name(each)}"))
                .Append($"{type.FullName}: {kind}");
        }

        // Properties, events and operators are listed by their methods. The values of constants are the header's.
        private static string? Member(MemberInfo member) => member switch
        {
            FieldInfo { IsLiteral: true, FieldType: { IsEnum: true } } field => $"{field.Name} = {field.GetRawConstantValue()}",
            FieldInfo { IsPublic: true, IsSpecialName: false } field => $"{field.Name}: {(field.IsStatic ? "static " : "")}{Name(field.FieldType)}",
            FieldInfo field when field.IsDefined(typeof(UnityEngine.SerializeField)) => $"{field.Name}: serialized {Name(field.FieldType)}",
            MethodInfo { IsPublic: true } method => $"{Signature(method)}: {(method.IsStatic ? "static " : "")}{Name(method.ReturnType)}",
            ConstructorInfo { IsPublic: true } constructor => Signature(constructor),
            _ => null,
        };

        private static string Signature(MethodBase method) =>
            $"{(method.IsConstructor ? "new" : method.Name)}({string.Join(", ", method.GetParameters().Select(Parameter))})";

        private static string Parameter(ParameterInfo parameter)
        {
            string passing = parameter.IsOut ? "out " : parameter.IsIn ? "in " : parameter.ParameterType.IsByRef ? "ref " : "";
            string fallback = parameter.IsOptional ? " = " + Convert.ToString(parameter.RawDefaultValue ?? "default", CultureInfo.InvariantCulture) : "";
            return $"{passing}{Name(parameter.ParameterType)} {parameter.Name}{fallback}";
        }

        private static string Name(Type type)
        {
            if (type.IsByRef) return Name(type.GetElementType()!);
            return type.IsGenericType ? $"{type.Name.Split('`')[0]}<{string.Join(", ", type.GetGenericArguments().Select(Name))}>" : type.Name;
        }
    }
}
