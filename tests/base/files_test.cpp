#include "base/files.hpp"

#include "base/failure.hpp"
#include "support/catch.hpp"
#include "support/surroundings.hpp"

#include <sys/stat.h>

#include <filesystem>

namespace andon::test {

TEST_CASE("replacing a file can keep the old one, and leaves nothing else", "[base]") {
    const ScratchFolder folder;
    const std::string path = folder.write("file", "old");
    const std::string bytes{"n\0w", 3};
    replace_file(path, bytes, path + ".old");
    CHECK(read_file(path, 10) == bytes);
    CHECK(read_file(path + ".old", 10) == "old");
    CHECK(files_below(folder.path(), "").size() == 2);
}

TEST_CASE("a replacement that fails leaves the old file whole", "[base]") {
    const ScratchFolder folder;
    const std::string path = folder.write("file", "old");
    CHECK_THROWS_WITH(replace_file(path, "new", folder.path() + "/absent/old"), says("absent/old"));
    CHECK(read_file(path, 10) == "old");
    CHECK(files_below(folder.path(), "").size() == 1);
}

TEST_CASE("a pipe or a folder is neither read, waited for nor replaced", "[base]") {
    const ScratchFolder folder;
    const std::string pipe = folder.path() + "/pipe";
    REQUIRE(mkfifo(pipe.c_str(), 0600) == 0);
    for (const std::string& path : {pipe, folder.path()}) {
        CHECK_THROWS_WITH(read_file(path, 10), says(path + ": it is not a file"));
        CHECK_THROWS_WITH(replace_file(path, "new"), says(path + ": it is not a file"));
    }
    CHECK(std::filesystem::is_fifo(pipe));
}

TEST_CASE("a file that is missing or too large is named with the reason", "[base]") {
    const ScratchFolder folder;
    const std::string path = folder.write("file", "12345");
    CHECK(read_file(path, 5) == "12345");
    CHECK_THROWS_WITH(read_file(path, 4), says(path + ": it is over the limit of 4 bytes"));
    CHECK_THROWS_WITH(make_folders(path + "/below"), says("cannot make the folder " + path));
    remove_file(path);
    CHECK_NOTHROW(remove_file(path));
    CHECK_THROWS_WITH(read_file(path, 5), says(path + ": No such file"));
}

TEST_CASE("a folder is listed in order, without the hidden files that editors leave", "[base]") {
    const ScratchFolder folder;
    const std::vector<std::string> wanted{folder.write("a/z.toml", ""), folder.write("b.toml", "")};
    folder.write(".#b.toml", "");
    folder.write("b.toml~", "");
    folder.write(".backup/b.toml", "");
    CHECK(files_below(folder.path(), ".toml") == wanted);
    CHECK(files_below(folder.path() + "/absent", ".toml").empty());
}

} // namespace andon::test
