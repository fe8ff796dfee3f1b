// The members of UnityEngine that the package uses, with the signatures of Unity's scripting
// reference. They only record what they are given; members named Seen... are the tests' own.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using Unity.Collections;

namespace Unity.Collections
{
    public struct NativeArray<T> where T : struct
    {
        internal IntPtr pointer;
        public int Length { get; internal set; }
    }
}

namespace Unity.Collections.LowLevel.Unsafe
{
    public static class NativeArrayUnsafeUtility
    {
        public static unsafe void* GetUnsafePtr<T>(this NativeArray<T> nativeArray) where T : struct => (void*)nativeArray.pointer;
    }
}

namespace UnityEngine
{
    public sealed class SerializeField : Attribute { }
    public sealed class HideInInspector : Attribute { }
    public sealed class PreferBinarySerialization : Attribute { }
    public sealed class TextAreaAttribute : Attribute { }
    public sealed class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }
    public sealed class MinAttribute : Attribute { public MinAttribute(float min) { } }
    public sealed class AddComponentMenu : Attribute { public AddComponentMenu(string menuName) { } }
    public sealed class RequireComponent : Attribute { public RequireComponent(Type requiredComponent) { } }

    public enum FilterMode { Point, Bilinear }
    public enum TextureWrapMode { Repeat, Clamp }
    public enum SpriteMeshType { FullRect, Tight }
    public enum TextAnchor { UpperLeft, UpperCenter, UpperRight, MiddleLeft, MiddleCenter, MiddleRight, LowerLeft, LowerCenter, LowerRight }

    public enum TextureFormat
    {
        Alpha8 = 1, RGB24 = 3, RGBA32 = 4, RGB565 = 7, RGBA4444 = 13, ETC_RGB4 = 34, EAC_R = 41, EAC_RG = 43,
        ETC2_RGB = 45, ETC2_RGBA1 = 46, ETC2_RGBA8 = 47, ASTC_4x4 = 48, ASTC_5x5 = 49, ASTC_6x6 = 50,
        ASTC_8x8 = 51, ASTC_10x10 = 52, ASTC_12x12 = 53, R8 = 63,
    }

    public struct Vector2
    {
        public float x, y;
        public Vector2(float x, float y) { this.x = x; this.y = y; }
    }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y) { this.x = x; this.y = y; z = 0; }
    }

    public struct Vector4
    {
        public float x, y, z, w;
        public Vector4(float x, float y) : this(x, y, 0, 0) { }
        public Vector4(float x, float y, float z, float w) { this.x = x; this.y = y; this.z = z; this.w = w; }
    }

    public struct Color
    {
        public float r, g, b, a;
        public Color(float r, float g, float b, float a) { this.r = r; this.g = g; this.b = b; this.a = a; }
        public static Color black => new Color(0, 0, 0, 1);
        public Color linear => throw new NotSupportedException();
        public static Color HSVToRGB(float H, float S, float V) => throw new NotSupportedException();
        public static implicit operator Vector4(Color c) => new Vector4(c.r, c.g, c.b, c.a);
    }

    public struct Color32
    {
        public byte r, g, b, a;
        public static implicit operator Color32(Color c) => default(Color32);
    }

    public struct Rect
    {
        public float xMin, yMin, width, height;
        public Rect(float x, float y, float width, float height) { xMin = x; yMin = y; this.width = width; this.height = height; }
        public float yMax => yMin + height;
    }

    public class Object
    {
        public string name { get; set; }
        public static void Destroy(Object obj) { }
    }

    public class ScriptableObject : Object
    {
        public static T CreateInstance<T>() where T : ScriptableObject => Activator.CreateInstance<T>();
    }

    public class Component : Object { public T GetComponent<T>() => default(T); }
    public class MonoBehaviour : Component { }
    public sealed class CanvasRenderer : Component { }
    public sealed class RectTransform : Component { public Rect SeenRect; public Rect rect => SeenRect; }
    public sealed class WaitForSeconds { public WaitForSeconds(float seconds) { } }
    public sealed class Shader : Object { }

    public static class Debug
    {
        public static readonly List<object> SeenErrors = new List<object>();
        public static void Log(object message, Object context) { }
        public static void LogError(object message, Object context) => SeenErrors.Add(message);
    }

    public class Texture : Object
    {
        public int width { get; set; }
        public int height { get; set; }
        public FilterMode filterMode { get; set; }
        public TextureWrapMode wrapMode { get; set; }
    }

    public sealed class Texture2D : Texture
    {
        public readonly byte[] SeenBytes;
        public readonly bool SeenLinear;
        public int SeenUploads;
        readonly IntPtr pinned;

        public Texture2D(int width, int height, TextureFormat textureFormat, int mipCount, bool linear)
        {
            this.width = width;
            this.height = height;
            format = textureFormat;
            SeenLinear = linear;
            int size = 0;
            for (int level = 0; level < mipCount; ++level) size += LevelBytes(Math.Max(1, width >> level), Math.Max(1, height >> level));
            SeenBytes = new byte[size];
            pinned = GCHandle.Alloc(SeenBytes, GCHandleType.Pinned).AddrOfPinnedObject();
        }

        public TextureFormat format { get; }
        public void Apply(bool updateMipmaps) => Apply(updateMipmaps, false);
        public void Apply(bool updateMipmaps, bool makeNoLongerReadable) => ++SeenUploads;
        public NativeArray<T> GetRawTextureData<T>() where T : struct => new NativeArray<T> { pointer = pinned, Length = SeenBytes.Length };

        public void LoadRawTextureData(byte[] data)
        {
            if (data.Length != SeenBytes.Length) throw new ArgumentException($"{format} needs {SeenBytes.Length} bytes, not {data.Length}");
            data.CopyTo(SeenBytes, 0);
        }

        public unsafe Color32[] GetPixels32()
        {
            var pixels = new Color32[width * height];
            for (int index = 0; index < pixels.Length; ++index) pixels[index] = ((Color32*)pinned)[index];
            return pixels;
        }

        int LevelBytes(int across, int down)
        {
            Func<int, int> blocks = side => (across + side - 1) / side * ((down + side - 1) / side);
            if (format.ToString().StartsWith("ASTC")) return 16 * blocks(int.Parse(format.ToString().Split('x')[1]));
            switch (format)
            {
                case TextureFormat.Alpha8: case TextureFormat.R8: return blocks(1);
                case TextureFormat.RGB565: case TextureFormat.RGBA4444: return 2 * blocks(1);
                case TextureFormat.RGB24: return 3 * blocks(1);
                case TextureFormat.RGBA32: return 4 * blocks(1);
                case TextureFormat.ETC2_RGBA8: case TextureFormat.EAC_RG: return 16 * blocks(4);
                default: return 8 * blocks(4);
            }
        }
    }

    public sealed class Sprite : Object
    {
        public Rect rect { get; private set; }

        public static Sprite Create(Texture2D texture, Rect rect, Vector2 pivot, float pixelsPerUnit, uint extrude, SpriteMeshType meshType, Vector4 border) =>
            new Sprite { rect = rect };
    }

    public class Material : Object
    {
        public readonly Dictionary<string, object> Seen = new Dictionary<string, object>();
        public Material(Shader shader) { this.shader = shader; }
        public Shader shader { get; set; }
        public Texture mainTexture { get; set; }
        public void SetTexture(string name, Texture value) => Seen[name] = value;
        public void SetVector(string name, Vector4 value) => Seen[name] = value;
        public void SetColor(string name, Color value) => Seen[name] = value;
        public void SetFloat(string name, float value) => Seen[name] = value;
    }

    public sealed class MaterialPropertyBlock
    {
        public readonly Dictionary<string, Texture> SeenTextures = new Dictionary<string, Texture>();
        public readonly Dictionary<string, Vector4> SeenVectors = new Dictionary<string, Vector4>();
        public void SetTexture(string name, Texture value) => SeenTextures[name] = value;
        public void SetVector(string name, Vector4 value) => SeenVectors[name] = value;

        internal void CopyFrom(MaterialPropertyBlock other)
        {
            SeenTextures.Clear();
            SeenVectors.Clear();
            foreach (var entry in other.SeenTextures) SeenTextures[entry.Key] = entry.Value;
            foreach (var entry in other.SeenVectors) SeenVectors[entry.Key] = entry.Value;
        }
    }

    public class Renderer : Component
    {
        public readonly MaterialPropertyBlock[] SeenBlocks = Array.ConvertAll(new int[32], _ => new MaterialPropertyBlock());
        public Material[] sharedMaterials { get; set; }
        public void GetPropertyBlock(MaterialPropertyBlock properties, int materialIndex) => properties.CopyFrom(SeenBlocks[materialIndex]);
        public void SetPropertyBlock(MaterialPropertyBlock properties, int materialIndex) => SeenBlocks[materialIndex].CopyFrom(properties);
    }
}
