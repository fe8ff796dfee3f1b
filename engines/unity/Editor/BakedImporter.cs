using System.IO;
using UnityEditor;
using UnityEditor.AssetImporters;
using UnityEngine;

namespace Texelfit.Editor
{
    /// <summary>What the importers share: errors that name the file, and the assets that it refers to.</summary>
    public abstract class BakedImporter : ScriptedImporter
    {
        protected AssetImportContext Context { get; private set; }

        public override void OnImportAsset(AssetImportContext context)
        {
            Context = context;
            try
            {
                Object main = Import(context.assetPath);
                context.AddObjectToAsset("main", main);
                context.SetMainObject(main);
            }
            catch (TexelfitException error)
            {
                context.LogImportError($"{context.assetPath}: {error.Message}");
            }
        }

        /// <summary>Gives the main object.</summary>
        protected abstract Object Import(string path);

        /// <summary>The role is the object's lasting id, so that scenes keep it through a new bake.</summary>
        protected T Add<T>(string role, T part) where T : Object
        {
            part.name = $"{Path.GetFileNameWithoutExtension(Context.assetPath)} {role}";
            Context.AddObjectToAsset(role, part);
            return part;
        }

        protected T Load<T>(string path) where T : Object =>
            TryLoad<T>(path) ?? throw new TexelfitException($"it needs {path}, which is missing or did not import");

        /// <summary>The kind is UI, Sprites or NGUI. Null if the project lacks the shader.</summary>
        protected Material AddMaterial(string kind, string shaderName)
        {
            foreach (string place in Paths.ShaderPlaces(Context.assetPath, kind == "NGUI" ? "Resources" : kind, shaderName))
            {
                var shader = TryLoad<Shader>(place);
                if (shader != null) return Add(kind, new Material(shader));
            }
            return null;
        }

        protected static string NoShader(string shaderName) =>
            $"no shaders folder above it has {shaderName}.shader; run `texelfit shaders --engine unity -o Assets/shaders`";

        /// <summary>This file is imported again when that one appears or changes.</summary>
        T TryLoad<T>(string path) where T : Object
        {
            Context.DependsOnArtifact(path);
            return AssetDatabase.LoadAssetAtPath<T>(path);
        }
    }
}
