using System.IO;
using UnityEditor.AssetImporters;
using UnityEngine;

namespace Texelfit.Editor
{
    /// <summary>Keeps the bytes unread, so that importing needs no native library.</summary>
    [ScriptedImporter(1, "txlook")]
    public sealed class LookImporter : BakedImporter
    {
        protected override Object Import(string path)
        {
            var pack = ScriptableObject.CreateInstance<LookPack>();
            pack.bytes = File.ReadAllBytes(path);
            return pack;
        }
    }
}
