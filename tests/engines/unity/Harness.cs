using System;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;
using Texelfit;
using Texelfit.Editor;
using UnityEditor;
using UnityEditor.AssetImporters;
using UnityEngine;

/// <summary>Runs each public method of one suite in a new Unity-like project, and helps it.</summary>
static class Harness
{
    public static string Program, Repository, Version;
    public static string Game => Repository + "/examples/game";

    static int Main(string[] arguments)
    {
        Program = arguments[1];
        Repository = arguments[2];
        Version = arguments[3];
        AssetDatabase.SeenLoader = Load;
        string projects = Path.GetFullPath(arguments[0]);
        if (Directory.Exists(projects)) Directory.Delete(projects, true);

        int failures = 0;
        foreach (MethodInfo test in Type.GetType(arguments[0], true).GetMethods(BindingFlags.Public | BindingFlags.Static))
        {
            Environment.CurrentDirectory = Directory.CreateDirectory($"{projects}/{test.Name}/Assets").Parent.FullName;
            try
            {
                test.Invoke(null, null);
                Console.WriteLine($"ok {test.Name}");
            }
            catch (TargetInvocationException error)
            {
                Console.WriteLine($"FAILED {test.Name}: {error.InnerException}");
                ++failures;
            }
        }
        return failures;
    }

    public static void Expect(bool condition, string what)
    {
        if (!condition) throw new Exception($"expected: {what}");
    }

    public static void Equal<T>(T expected, T actual) => Expect(Equals(expected, actual), $"{expected}, not {actual}");

    public static void Mentions(string words, string message) => Expect(message?.Contains(words) == true, $"'{words}' in '{message}'");

    public static string Refusal(Action action)
    {
        try { action(); }
        catch (TexelfitException error) { return error.Message; }
        throw new Exception("expected a refusal");
    }

    public static long GarbageOf(Action action)
    {
        action();
        long before = GC.GetAllocatedBytesForCurrentThread();
        action();
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }

    /// <summary>Runs the tool on these paths, and then on flags that are parted by spaces.</summary>
    public static string Bake(string command, string input, string flags, params string[] more) =>
        Tool.Run(Program, new[] { command, input }.Concat(flags.Split(' ')).Concat(more).ToArray());

    public static void HasTheShaderNamedIn(string json, Material material) =>
        Equal("texelfit/ui/" + Regex.Match(json, "\"shader\": *\"(.*?)\"").Groups[1].Value, material.shader.name.ToLowerInvariant().Replace(' ', '-'));

    /// <summary>One of Unity's messages, which go to private methods.</summary>
    public static Action Message(object receiver, string name) => (Action)Delegate.CreateDelegate(typeof(Action), receiver, name);

    /// <summary>Null if the file stays with Unity's own importer.</summary>
    public static AssetImportContext Import(string path)
    {
        AssetDatabase.SeenOverride = path.EndsWith(".txlook") ? typeof(LookImporter) : null;
        Message(new ImportRules { assetPath = path }, "OnPreprocessAsset")();
        if (AssetDatabase.SeenOverride == null) return null;
        var context = new AssetImportContext(path);
        ((ScriptedImporter)Activator.CreateInstance(AssetDatabase.SeenOverride)).OnImportAsset(context);
        return context;
    }

    public static T Imported<T>(string path) where T : UnityEngine.Object
    {
        AssetImportContext context = Import(path);
        Equal(null, context.SeenError);
        return (T)context.mainObject;
    }

    public static bool ImportsAsSrgb(string png)
    {
        var rules = new ImportRules { assetPath = png };
        Message(rules, "OnPreprocessTexture")();
        return ((TextureImporter)rules.assetImporter).sRGBTexture;
    }

    /// <summary>An image as the tool reads it.</summary>
    public static Texture2D Pixels(string image)
    {
        Bake("encode", image, "-o Assets/pixels --format rgba8 --content data --bottom-first");
        return Imported<Texture2D>($"Assets/pixels/{Path.GetFileNameWithoutExtension(image)}.ktx");
    }

    /// <summary>A shader is named by its title, and a PNG by its path.</summary>
    static UnityEngine.Object Load(string path)
    {
        if (!File.Exists(path)) return null;
        if (path.EndsWith(".png")) return new Texture2D(1, 1, TextureFormat.RGBA32, 1, true) { name = path };
        if (path.EndsWith(".shader")) return new Shader { name = Regex.Match(File.ReadAllText(path), "Shader \"(.*?)\"").Groups[1].Value };
        return Import(path)?.mainObject;
    }
}
