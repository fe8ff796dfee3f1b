using System;
using System.IO;
using System.Text;

namespace Texelfit.Editor
{
    /// <summary>What the first bytes of a PNG say. The tool puts its note straight after IHDR.</summary>
    public sealed class PngHeader
    {
        const int ColorTypeAt = 25, NoteLengthAt = 36, NoteChunkAt = 37;
        const string NoteStart = "tEXt" + TextureNotes.Key;

        /// <summary>Null if the file is not the tool's.</summary>
        public readonly TextureNotes notes;
        public readonly bool grey;

        public PngHeader(string path)
        {
            byte[] start;
            using (var file = new BinaryReader(File.OpenRead(path))) start = file.ReadBytes(512);
            if (start.Length <= NoteChunkAt) return;
            grey = start[ColorTypeAt] == 0;
            // A note is under 256 bytes, so its length is the last of four big-endian bytes.
            int length = Math.Min(4 + start[NoteLengthAt], start.Length - NoteChunkAt);
            string chunk = Encoding.ASCII.GetString(start, NoteChunkAt, length);
            if (chunk.StartsWith(NoteStart, StringComparison.Ordinal)) notes = new TextureNotes(chunk.Substring(NoteStart.Length));
        }
    }
}
