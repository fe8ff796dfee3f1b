using System;
using System.Collections.Generic;
using System.IO;

namespace Texelfit.Editor
{
    /// <summary>Where the tool puts things. Unity wants forward slashes on every system.</summary>
    public static class Paths
    {
        public static bool HasExtension(string path, string extension) =>
            path.EndsWith(extension, StringComparison.OrdinalIgnoreCase);

        public static string Folder(string path) => Path.GetDirectoryName(path).Replace('\\', '/');

        public static string Beside(string path, string name) => $"{Folder(path)}/{name}";

        public static string AlphaOf(string color) =>
            HasExtension(color, "_S.ktx")
                ? color.Substring(0, color.Length - "S.ktx".Length) + "A.ktx"
                : throw new TexelfitException("it is the colour of a pair, so name it NAME_S.ktx and its alpha NAME_A.ktx");

        /// <summary>Where an asset's shader may be, nearest first.</summary>
        public static IEnumerable<string> ShaderPlaces(string asset, string subfolder, string shader)
        {
            for (string folder = Folder(asset); folder != "" && folder != "/"; folder = Folder(folder))
                yield return $"{folder}/shaders/{subfolder}/{shader}.shader";
        }
    }
}
