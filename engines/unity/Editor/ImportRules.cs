using System.IO;
using System.Linq;
using UnityEditor;
using UnityEditor.AssetImporters;
using UnityEngine;

namespace Texelfit.Editor
{
    /// <summary>
    /// Unity has its own importers for .ktx, .fnt, .json and .png. This picks out the tool's files among
    /// them, and leaves the rest alone.
    /// </summary>
    public sealed class ImportRules : AssetPostprocessor
    {
        void OnPreprocessAsset()
        {
            if (assetImporter is ScriptedImporter || !File.Exists(assetPath)) return;
            if (Paths.HasExtension(assetPath, ".ktx") && KtxFile.FindNote(File.ReadAllBytes(assetPath)) != null)
                AssetDatabase.SetImporterOverride<KtxImporter>(assetPath);
            if (Paths.HasExtension(assetPath, ".fnt") && IsBakedForUgui(assetPath))
                AssetDatabase.SetImporterOverride<FontImporter>(assetPath);
            if (Paths.HasExtension(assetPath, ".material.json") && File.ReadAllText(assetPath).Contains("\"unity_shader\""))
                AssetDatabase.SetImporterOverride<PlanImporter>(assetPath);
        }

        void OnPreprocessTexture()
        {
            if (!assetImporter.importSettingsMissing || !Paths.HasExtension(assetPath, ".png")) return;
            TextureNotes notes = new PngHeader(assetPath).notes;
            if (notes == null || !notes.Linear) return;
            var importer = (TextureImporter)assetImporter;
            importer.sRGBTexture = false;
            importer.alphaIsTransparency = false;
            importer.mipmapEnabled = false;
            importer.wrapMode = TextureWrapMode.Clamp;
            importer.npotScale = TextureImporterNPOTScale.None;
            importer.maxTextureSize = 16384;
            importer.textureCompression = TextureImporterCompression.Uncompressed;
        }

        /// <summary>NGUI needs its .fnt to stay a TextAsset, and comes with no shaders/UI.</summary>
        static bool IsBakedForUgui(string font)
        {
            string page = Paths.Beside(font, Path.GetFileNameWithoutExtension(font) + "_0");
            bool baked = File.Exists(page + ".ktx") || (File.Exists(page + ".png") && new PngHeader(page + ".png").notes != null);
            return baked && Paths.ShaderPlaces(font, "UI", "any").Select(Paths.Folder).Any(Directory.Exists);
        }
    }
}
