// The members of UnityEditor that the package uses. See UnityEngine.cs.
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public enum SelectionMode { Assets = 32 }
    public enum TextureImporterNPOTScale { None, ToNearest }
    public enum TextureImporterCompression { Uncompressed, Compressed }

    public sealed class MenuItem : Attribute
    {
        public MenuItem(string itemName) { }
        public MenuItem(string itemName, bool isValidateFunction) { }
    }

    public sealed class Selection
    {
        public static Object[] objects { get; set; }
        public static T[] GetFiltered<T>(SelectionMode mode) => objects.OfType<T>().ToArray();
    }

    public sealed class EditorPrefs
    {
        static readonly Dictionary<string, string> values = new Dictionary<string, string>();
        public static void SetString(string key, string value) => values[key] = value;
        public static string GetString(string key, string defaultValue) => values.ContainsKey(key) ? values[key] : defaultValue;
    }

    public sealed class EditorUtility
    {
        public static string OpenFilePanel(string title, string directory, string extension) => "";
    }

    public sealed class AssetDatabase
    {
        public static Func<string, Object> SeenLoader;
        public static Type SeenOverride;
        public static T LoadAssetAtPath<T>(string assetPath) where T : Object => SeenLoader(assetPath) as T;
        public static string GetAssetPath(Object assetObject) => assetObject.name;
        public static void SetImporterOverride<T>(string path) where T : AssetImporter => SeenOverride = typeof(T);
        public static void Refresh() { }
    }

    public class AssetImporter : Object { public bool importSettingsMissing => true; }

    public sealed class TextureImporter : AssetImporter
    {
        public bool sRGBTexture { get; set; } = true;
        public bool alphaIsTransparency { get; set; }
        public bool mipmapEnabled { get; set; }
        public int maxTextureSize { get; set; }
        public TextureWrapMode wrapMode { get; set; }
        public TextureImporterNPOTScale npotScale { get; set; }
        public TextureImporterCompression textureCompression { get; set; }
    }

    public class AssetPostprocessor
    {
        public string assetPath { get; set; }
        public AssetImporter assetImporter { get; } = new TextureImporter();
    }
}

namespace UnityEditor.AssetImporters
{
    public class ScriptedImporterAttribute : Attribute
    {
        public ScriptedImporterAttribute(int version, string ext) { }
        public ScriptedImporterAttribute(int version, string[] exts, string[] overrideExts) { }
    }

    public abstract class ScriptedImporter : AssetImporter
    {
        public abstract void OnImportAsset(AssetImportContext ctx);
    }

    public class AssetImportContext
    {
        public readonly Dictionary<string, Object> Seen = new Dictionary<string, Object>();
        public string SeenError, SeenWarning;
        public AssetImportContext(string seenPath) { assetPath = seenPath; }
        public string assetPath { get; }
        public Object mainObject { get; private set; }
        public void AddObjectToAsset(string identifier, Object obj) => Seen.Add(identifier, obj);
        public void SetMainObject(Object obj) => mainObject = obj;
        public void DependsOnArtifact(string path) { }
        public void LogImportError(string msg, Object obj = null) => SeenError = msg;
        public void LogImportWarning(string msg, Object obj = null) => SeenWarning = msg;
    }
}
