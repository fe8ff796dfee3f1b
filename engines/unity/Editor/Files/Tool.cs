using System.ComponentModel;
using System.Diagnostics;
using System.Linq;
using System.Text;

namespace Texelfit.Editor
{
    /// <summary>Runs the texelfit program.</summary>
    public static class Tool
    {
        /// <summary>Gives what it printed, or throws its error.</summary>
        public static string Run(string program, params string[] arguments)
        {
            // Mono ignores ArgumentList. No shell reads this line.
            string line = string.Join(" ", arguments.Select(argument => '"' + argument.Replace("\"", "\\\"") + '"'));
            var start = new ProcessStartInfo(program, line)
            {
                UseShellExecute = false,
                CreateNoWindow = true,
                RedirectStandardOutput = true,
                RedirectStandardError = true,
                StandardOutputEncoding = Encoding.UTF8,
                StandardErrorEncoding = Encoding.UTF8,
            };
            try
            {
                using (Process process = Process.Start(start))
                {
                    var errors = process.StandardError.ReadToEndAsync();
                    string output = process.StandardOutput.ReadToEnd();
                    process.WaitForExit();
                    return process.ExitCode == 0 ? output : throw new TexelfitException(errors.Result.Trim());
                }
            }
            catch (Win32Exception)
            {
                throw new TexelfitException($"cannot run '{program}'; choose Assets > Texelfit > Locate the Tool");
            }
        }
    }
}
