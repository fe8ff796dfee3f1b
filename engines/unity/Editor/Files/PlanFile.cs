using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Runtime.Serialization;
using System.Runtime.Serialization.Json;
using System.Text;

namespace Texelfit.Editor
{
    /// <summary>A plan's material description. JsonUtility cannot read its dictionaries.</summary>
    [DataContract]
    public sealed class PlanFile
    {
        [DataContract]
        public class Bindings
        {
            [DataMember(IsRequired = true)] public Dictionary<string, string> textures;
            [DataMember(IsRequired = true)] public Dictionary<string, float[]> uniforms;
        }

        [DataContract]
        public sealed class Pass : Bindings
        {
            [DataMember(IsRequired = true)] public Dictionary<string, string> files;

            public string Shader => files.TryGetValue("unity_shader", out string file)
                ? file
                : throw new TexelfitException("it has no shaders for Unity; plan it with --engine unity");
        }

        [DataContract]
        public sealed class Option : Bindings
        {
            [DataMember(IsRequired = true)] public string name;
        }

        [DataContract]
        public sealed class Layer
        {
            [DataMember(IsRequired = true)] public string name, tint;
            [DataMember(IsRequired = true)] public int pass;
            [DataMember(IsRequired = true)] public float[] color;
            [DataMember(IsRequired = true)] public float opacity;
            [DataMember(IsRequired = true)] public bool visible;
            [DataMember(IsRequired = true)] public Option[] options;
        }

        [DataMember(IsRequired = true)] public int version;
        [DataMember(IsRequired = true)] public string space;
        [DataMember(IsRequired = true)] public Pass[] passes;
        [DataMember(IsRequired = true)] public Layer[] layers;

        public static PlanFile Read(string path)
        {
            var settings = new DataContractJsonSerializerSettings { UseSimpleDictionaryFormat = true };
            // The serialiser takes no byte-order mark, which an editor may have added.
            var json = new MemoryStream(Encoding.UTF8.GetBytes(File.ReadAllText(path)));
            try
            {
                var plan = (PlanFile)new DataContractJsonSerializer(typeof(PlanFile), settings).ReadObject(json);
                if (plan?.version != 1) throw new SerializationException("this package reads version 1");
                if (plan.layers.Any(layer => layer.pass < 0 || layer.pass >= plan.passes.Length))
                    throw new SerializationException("a layer is in a pass that is not there");
                return plan;
            }
            catch (SerializationException error)
            {
                throw new TexelfitException($"it is not a description that `texelfit plan` wrote: {error.Message}");
            }
        }
    }
}
