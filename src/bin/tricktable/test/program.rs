//! Makes a source file ready to run, with the tools on the PATH.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, io};

use encoding_rs::{Encoding, UTF_8};
use tempfile::TempDir;

use super::process::{self, Finished, Limits};

const BUILD_LIMITS: Limits = Limits { time: Duration::from_secs(60), memory: Some(4 << 30) };
const MEMORY_BYTES: u64 = 1 << 30;
const JAVA_HEAP: &str = "-Xmx512m";
/// How a class file names the type of `main`.
const JAVA_MAIN: &[u8] = b"([Ljava/lang/String;)V";

/// Why a program cannot be run.
pub enum NotBuilt {
    /// None of these tools is on the PATH.
    NoTool(&'static [&'static str]),
    /// The compiler refused it.
    Refused(Finished),
    /// It is Java without a `main` method.
    NoMain,
    Io(io::Error),
}

impl From<io::Error> for NotBuilt {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// A program that is ready to run, in a folder of its own that goes when it does.
pub struct Program {
    folder: TempDir,
    /// The command and its arguments.
    words: Vec<OsString>,
    limits: Limits,
    /// The encoding of what it prints. Python and Java are told to print UTF-8.
    encoding: &'static Encoding,
}

impl Program {
    pub fn build(
        path: &Path,
        time: Duration,
        encoding: &'static Encoding,
    ) -> Result<Self, NotBuilt> {
        let (source, folder) = (std::path::absolute(path)?, tempfile::tempdir()?);
        // A missing file should be said in the same way for every language.
        fs::metadata(&source)?;
        let extension = path.extension().and_then(OsStr::to_str).map(str::to_ascii_lowercase);
        let (words, memory) = match extension.as_deref() {
            Some("c") => (native(&["cc", "gcc", "clang"], &source, folder.path())?, true),
            Some("cpp" | "cc" | "cxx" | "c++") => {
                (native(&["g++", "clang++", "c++"], &source, folder.path())?, true)
            }
            Some("py") => (python(&source, folder.path())?, true),
            Some("java") => (java(&source, folder.path(), encoding.name())?, false),
            // It may be built with a sanitiser, which reserves terabytes.
            _ => (vec![source.into()], false),
        };
        let encoding =
            if matches!(extension.as_deref(), Some("py" | "java")) { UTF_8 } else { encoding };
        Ok(Self {
            folder,
            words,
            encoding,
            limits: Limits { time, memory: memory.then_some(MEMORY_BYTES) },
        })
    }

    pub fn run(&self, input: &str) -> io::Result<Finished> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        process::run(command, self.folder.path(), input, self.limits, self.encoding)
    }
}

/// Runs the first of `tools` that is on the PATH, and returns its name.
fn compile(
    tools: &'static [&'static str],
    arguments: &[&OsStr],
    folder: &Path,
) -> Result<&'static str, NotBuilt> {
    for tool in tools {
        let mut command = Command::new(tool);
        command.args(arguments);
        match process::run(command, folder, "", BUILD_LIMITS, UTF_8) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => return Err(error.into()),
            Ok(finished) if finished.is_success() => return Ok(tool),
            Ok(finished) => return Err(NotBuilt::Refused(finished)),
        }
    }
    Err(NotBuilt::NoTool(tools))
}

fn native(
    tools: &'static [&'static str],
    source: &Path,
    folder: &Path,
) -> Result<Vec<OsString>, NotBuilt> {
    let built = folder.join("program").with_extension(env::consts::EXE_EXTENSION);
    let [optimise, to, maths] = ["-O2", "-o", "-lm"].map(OsStr::new);
    compile(tools, &[optimise, source.as_ref(), to, built.as_ref(), maths], folder)?;
    Ok(vec![built.into()])
}

fn python(source: &Path, folder: &Path) -> Result<Vec<OsString>, NotBuilt> {
    // On Windows, `python3` may be only a way to the Store.
    let tools: &[_] = if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] };
    // Compiling it first makes a syntax error a build error, as in the other languages.
    let script = "import sys; sys.tracebacklimit = 0; \
                  compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
    let tool = compile(tools, &["-c".as_ref(), script.as_ref(), source.as_ref()], folder)?;
    // Unbuffered, so that what it prints before a hang is kept.
    let words = [tool, "-u", "-B", "-X", "utf8"].map(OsString::from);
    Ok(words.into_iter().chain([source.into()]).collect())
}

fn java(source: &Path, folder: &Path, encoding: &str) -> Result<Vec<OsString>, NotBuilt> {
    // javac wants a public class in a file of its name, and a class hands in `ann.java`.
    let text = fs::read(source)?;
    let copy = folder.join(public_class(&String::from_utf8_lossy(&text)).unwrap_or("Main"));
    let (copy, classes) = (copy.with_extension("java"), folder.join("classes"));
    fs::write(&copy, text)?;
    fs::create_dir(&classes)?;
    let mut arguments = Vec::from(["-encoding", encoding, "-d", "classes"].map(OsStr::new));
    arguments.extend(["-sourcepath".as_ref(), source.parent().unwrap_or(folder).as_os_str()]);
    arguments.push(copy.as_ref());
    compile(&["javac"], &arguments, folder)?;
    let main = main_class(&classes)?.ok_or(NotBuilt::NoMain)?.with_extension("");
    let name: Vec<_> = main.iter().skip(classes.iter().count()).collect();
    let words =
        ["java", JAVA_HEAP, "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-cp", "classes"];
    Ok(words.map(OsString::from).into_iter().chain([name.join(".".as_ref())]).collect())
}

/// The name of the first class that a line declares as public.
fn public_class(source: &str) -> Option<&str> {
    source.lines().filter(|line| line.trim_start().starts_with("public ")).find_map(|line| {
        let words = line.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        let mut words = words.filter(|word| !word.is_empty()).take_while(|&word| word != "static");
        words.find(|&word| word == "class").and_then(|_| words.next())
    })
}

/// A class file under `folder` that has a `main` method.
fn main_class(folder: &Path) -> io::Result<Option<PathBuf>> {
    let has = |bytes: &[u8], part: &[u8]| bytes.windows(part.len()).any(|window| window == part);
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let found = if path.is_dir() {
            main_class(&path)?
        } else {
            let bytes = fs::read(&path)?;
            (has(&bytes, JAVA_MAIN) && has(&bytes, b"\0\x04main")).then_some(path)
        };
        if found.is_some() {
            return Ok(found);
        }
    }
    Ok(None)
}
