// Just enough of UnityEngine, with Unity's own names and signatures, to compile and drive the thin
// layer. It proves nothing about Unity itself.
#nullable disable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace UnityEngine
{
    public class Object { }

    public class ScriptableObject : Object
    {
        public static T CreateInstance<T>() where T : ScriptableObject => Activator.CreateInstance<T>();
    }

    public class Component : Object
    {
        public GameObject gameObject { get; internal set; }
        public T GetComponent<T>() => gameObject.Components.OfType<T>().First();
    }

    public class MonoBehaviour : Component { public static void print(object message) => Debug.Log(message); }

    public sealed class GameObject : Object
    {
        internal readonly List<Component> Components = new List<Component>();

        public T AddComponent<T>() where T : Component
        {
            T component = Activator.CreateInstance<T>();
            component.gameObject = this;
            Components.Add(component);
            Send(component, "Awake");
            return component;
        }

        public void SendMessage(string methodName, object value = null) => Components.ForEach(component => Send(component, methodName, value));

        private static void Send(Component component, string name, object value = null) =>
            component.GetType().GetMethod(name, BindingFlags.Instance | BindingFlags.NonPublic)?.Invoke(component, value == null ? null : new[] { value });
    }

    public static class Application
    {
        public static string persistentDataPath => StandIn.Folder;
        public static string companyName => "Studio";
        public static string productName => "Game";
    }

    public static class Resources { public static T Load<T>(string path) where T : Object => (T)StandIn.Resources[path]; }
    public static class Time { public static float unscaledDeltaTime => 0.25f; }
    public static class Screen { public static int height => 600; }

    public static class Debug
    {
        public static void Log(object message) => StandIn.Log.Add(message.ToString());
        public static void LogException(Exception exception) => StandIn.Log.Add($"exception: {exception}");
        public static void LogWarning(object message, Object context) => StandIn.Log.Add($"warning: {message}");
        public static void LogError(object message, Object context) => StandIn.Log.Add($"error: {message}");
    }

    public static class GUI
    {
        public static Color color { get; set; }
        public static Matrix4x4 matrix { get; set; }
        public static void Label(Rect position, string text) => StandIn.Labels.Add(text);
        public static bool Button(Rect position, string text) => text == StandIn.PressedButton;
        public static void DrawTexture(Rect position, Texture image) { }
    }

    public class Texture : Object { }
    public sealed class Texture2D : Texture { public static Texture2D whiteTexture => null; }
    public struct Rect { public Rect(float x, float y, float width, float height) { } }
    public struct Matrix4x4 { public static Matrix4x4 Scale(Vector3 vector) => default; }

    public struct Color
    {
        public Color(float r, float g, float b) { }
        public static Color white => default;
    }

    public struct Vector3
    {
        public static Vector3 one => default;
        public static Vector3 operator *(Vector3 a, float d) => a;
    }

    public sealed class SerializeField : Attribute { }
    public sealed class HideInInspector : Attribute { }
    public sealed class DisallowMultipleComponent : Attribute { }
    public sealed class PreferBinarySerialization : Attribute { }
    public sealed class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }
    public sealed class AddComponentMenu : Attribute { public AddComponentMenu(string menuName) { } }
    public sealed class RequireComponent : Attribute { public RequireComponent(Type requiredComponent) { } }

    /// <summary>Not Unity's: how a test sees and steers the stand-in.</summary>
    public static class StandIn
    {
        public static readonly List<string> Log = new List<string>(), Labels = new List<string>();
        public static readonly Dictionary<string, Object> Resources = new Dictionary<string, Object>();
        public static string Folder, PressedButton;
    }
}

namespace AOT
{
    public sealed class MonoPInvokeCallbackAttribute : Attribute { public MonoPInvokeCallbackAttribute(Type type) { } }
}

namespace UnityEngine.Events
{
    public delegate void UnityAction<T0>(T0 arg0);

    public class UnityEvent { public void Invoke() { } }

    public class UnityEvent<T0>
    {
        private UnityAction<T0> _listeners;
        public void AddListener(UnityAction<T0> call) => _listeners += call;
        public void Invoke(T0 arg0) => _listeners?.Invoke(arg0);
    }
}
