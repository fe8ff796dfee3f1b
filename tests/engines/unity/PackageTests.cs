using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using static Harness;

static class PackageTests
{
    static string Package => Repository + "/engines/unity";
    static string[] Entries => Directory.GetFileSystemEntries(Package, "*", SearchOption.AllDirectories);
    static string[] Metas => Entries.Where(path => path.EndsWith(".meta")).ToArray();

    public static void EveryAssetHasAMetaAndEveryMetaAnAsset()
    {
        // Unity passes over Samples~ itself, and copies what is in it.
        var wanted = Entries.Except(Metas).Where(path => !path.EndsWith("~")).Select(path => path + ".meta").ToArray();
        Equal("", string.Join(" ", wanted.Except(Metas)));
        Equal("", string.Join(" ", Metas.Except(wanted)));
    }

    public static void GuidsAreUnique()
    {
        var guids = Metas.Select(path => Regex.Match(File.ReadAllText(path), "^guid: [0-9a-f]{32}$", RegexOptions.Multiline));
        Equal(Metas.Length, guids.Where(guid => guid.Success).Select(guid => guid.Value).Distinct().Count());
    }

    public static void TheManifestHasTheProjectsVersionAndEachSample()
    {
        string manifest = File.ReadAllText(Package + "/package.json");
        Mentions($"\"version\": \"{Version}\"", manifest);
        foreach (string sample in Directory.GetDirectories(Package + "/Samples~"))
            Mentions($"\"Samples~/{Path.GetFileName(sample)}\"", manifest);
    }
}
