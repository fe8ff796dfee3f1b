using System;
using System.IO;
using System.Linq;
using UnityEditor.AssetImporters;
using UnityEngine;

namespace Texelfit.Editor
{
    /// <summary>Gives a texture with the tool's own blocks and, for a picture, its sprite and materials.</summary>
    [ScriptedImporter(1, null, new[] { "ktx" })]
    public sealed class KtxImporter : BakedImporter
    {
        public FilterMode filterMode = FilterMode.Bilinear;
        public TextureWrapMode wrapMode = TextureWrapMode.Clamp;
        public float pixelsPerUnit = 100;
        public Vector2 pivot = new Vector2(0.5f, 0.5f);
        [Tooltip("For slicing: left, bottom, right and top.")]
        public Vector4 border;

        protected override UnityEngine.Object Import(string path)
        {
            var file = new KtxFile(File.ReadAllBytes(path));
            TextureNotes notes = file.notes;
            var format = (TextureFormat)Enum.Parse(typeof(TextureFormat), file.format.unityName);
            var texture = new Texture2D(file.width, file.height, format, file.levels, notes.Linear)
            {
                filterMode = filterMode,
                wrapMode = wrapMode,
            };
            texture.LoadRawTextureData(file.raw);
            if (!notes.isData)
            {
                var picture = notes.width > 0 ? new Rect(0, 0, notes.width, notes.height) : new Rect(0, 0, file.width, file.height);
                Add("Sprite", Sprite.Create(texture, picture, pivot, pixelsPerUnit, 0, SpriteMeshType.FullRect, border));
            }
            if (notes.layout != Layout.Plain || notes.premultiplied) AddMaterials(path, notes, texture);
            texture.Apply(updateMipmaps: false, makeNoLongerReadable: true);
            return texture;
        }

        void AddMaterials(string path, TextureNotes notes, Texture2D texture)
        {
            Texture2D alpha = notes.layout == Layout.Pair ? Load<Texture2D>(Paths.AlphaOf(path)) : null;
            string shader = notes.Shader(alpha != null && alpha.format == TextureFormat.Alpha8);
            Material[] materials = new[] { "UI", "Sprites", "NGUI" }.Select(kind => AddMaterial(kind, shader)).OfType<Material>().ToArray();
            if (materials.Length == 0) Context.LogImportWarning($"{path}: {NoShader(shader)}");
            foreach (Material material in materials)
            {
                material.mainTexture = texture;
                if (alpha != null) material.SetTexture("_AlphaTex", alpha);
                // Colour is the first half of the rows, which Unity puts at the bottom.
                if (notes.layout == Layout.Stacked) material.SetFloat("_ColorOnTop", 0);
            }
        }
    }
}
