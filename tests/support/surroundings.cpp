#include "support/surroundings.hpp"

#include "base/failure.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "content/load/load.hpp"

#include <cstdlib>
#include <filesystem>
#include <fstream>

namespace andon::test {

namespace {

constexpr std::size_t largest_file = 2'000'000;

} // namespace

namespace {

namespace fs = std::filesystem;

std::string setting_or(const char* name, const char* fallback) {
    const char* value = std::getenv(name);
    return fs::absolute(value != nullptr ? value : fallback);
}

} // namespace

std::string source_dir() {
    return setting_or("ANDON_SOURCE_DIR", ".");
}

std::string build_dir() {
    return setting_or("ANDON_BUILD_DIR", "build");
}

const content::SharedContent& game_content() {
    static const content::SharedContent content = content::load_sources(source_dir());
    return content;
}

ScratchFolder::ScratchFolder() : ScratchFolder(fs::temp_directory_path()) {}

ScratchFolder::ScratchFolder(const std::string& parent) : path_(parent + "/andon-test-XXXXXX") {
    if (mkdtemp(path_.data()) == nullptr) {
        throw Failure("cannot make " + path_);
    }
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

std::string ScratchFolder::write(std::string_view name, std::string_view bytes) const {
    const fs::path file = fs::path{path_} / name;
    fs::create_directories(file.parent_path());
    std::ofstream{file, std::ios::binary} << bytes;
    return file;
}

void ScratchFolder::make_a_mod() const {
    copy_game_content();
    for (const std::string& path : files_below(path_ + "/data/monsters", ".toml")) {
        write(path.substr(path_.size() + 1),
              replaced(read_file(path, largest_file), "\nhp = ", "\nhp = 1"));
    }
    const std::string first = "[aa]\nname = \"aa\"\nglyph = \"*\"\ndescription = \"A.\"\n";
    write("data/items/aa.toml", first);
    write("data/terrain/aa.toml", first);
}

void ScratchFolder::reword_content() const {
    for (const std::string& path : files_below(path_ + "/data", ".toml")) {
        std::string text = read_file(path, largest_file);
        for (const std::string key : {"name", "description", "arrival", "title", "text"}) {
            text = replaced(text, "\n" + key + " = \"", "\n" + key + " = \"odd ");
        }
        write(path.substr(path_.size() + 1), replaced(text, "\nglyph = \"p\"", "\nglyph = \"q\""));
    }
}

void ScratchFolder::copy_game_content() const {
    // File by file, so that a read-only source tree gives a copy that can be changed.
    const std::string source = source_dir();
    for (const char* folder : {"/data", "/maps"}) {
        for (const std::string& file : files_below(source + folder, ".toml")) {
            write(file.substr(source.size() + 1), read_file(file, 1'000'000));
        }
    }
}

} // namespace andon::test
