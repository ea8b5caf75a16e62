// What `make check` gives the tests: the source tree, the built programs and room for files.
#pragma once

#include "content/content.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace andon::test {

std::string source_dir();
std::string build_dir();
/// A folder of ../shared/data. Without it, the test is reported as skipped and should return.
std::optional<std::string> reference_data(std::string_view name);

/// The game's own content, loaded once.
const content::SharedContent& game_content();

/// An empty folder that is removed afterwards.
class ScratchFolder {
public:
    ScratchFolder();
    explicit ScratchFolder(const std::string& parent);
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::string& path() const { return path_; }
    /// Makes any folders that the name needs, and returns the file's path.
    std::string write(std::string_view name, std::string_view bytes) const;
    /// Copies in the game's data/ and maps/, for a test to add to or spoil.
    void copy_game_content() const;
    /// Has everything in that copy called, described and drawn otherwise.
    void reword_content() const;
    /// Copies in the content, with other figures and with new keys that come before all the rest.
    void make_a_mod() const;

private:
    std::string path_;
};

} // namespace andon::test
