using UnityEditor;
using UnityEngine;

namespace Texelfit.Editor
{
    /// <summary>
    /// Splits with the tool, which reads the source file itself, so a texture's import settings neither
    /// matter nor change. <see cref="KtxImporter"/> then makes the sprite and its materials.
    /// </summary>
    public static class SplitMenu
    {
        public const string ProgramKey = "Texelfit.Program";
        const string SplitItem = "Assets/Texelfit/Split Alpha";

        [MenuItem(SplitItem)]
        public static void SplitSelected()
        {
            string program = EditorPrefs.GetString(ProgramKey, "texelfit");
            foreach (Texture2D texture in Selected())
            {
                string path = AssetDatabase.GetAssetPath(texture);
                try
                {
                    Debug.Log(Tool.Run(program, "split", path, "-o", Paths.Folder(path), "--engine", "unity"), texture);
                }
                catch (TexelfitException error)
                {
                    Debug.LogError(error.Message, texture);
                }
            }
            AssetDatabase.Refresh();
        }

        [MenuItem(SplitItem, true)]
        static bool CanSplit() => Selected().Length > 0;

        [MenuItem("Assets/Texelfit/Locate the Tool...")]
        static void Locate()
        {
            string program = EditorUtility.OpenFilePanel("The texelfit program", "", "");
            if (program != "") EditorPrefs.SetString(ProgramKey, program);
        }

        static Texture2D[] Selected() => Selection.GetFiltered<Texture2D>(SelectionMode.Assets);
    }
}
