// Files through POSIX calls, so that every failure is reported with the system's own reason.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace andon {

/// An open file. Each operation throws Failure, naming the path.
class File {
public:
    File() = default;
    /// `flags` are those of open(2).
    File(std::string path, int flags);
    File(File&& other) noexcept { swap(other); }
    File& operator=(File&& other) noexcept {
        swap(other);
        return *this;
    }
    ~File();

    /// Refuses anything but a regular file of at most `limit` bytes.
    std::string read_all(std::size_t limit) const;
    /// From an offset to the end, or as many bytes of that as the limit allows.
    std::string read_from(std::uint64_t offset, std::size_t limit) const;
    void write(std::string_view bytes) const;
    void sync() const;
    void truncate(std::uint64_t size) const;
    /// Takes the write lock, which ends with the process. False if another holds it.
    bool try_lock() const;
    /// Throws if the holder keeps it for seconds, as one that is stopped would.
    void wait_for_lock() const;
    void set_mode(unsigned mode) const;

private:
    std::uint64_t size() const;
    void swap(File& other) noexcept {
        std::swap(path_, other.path_);
        std::swap(descriptor_, other.descriptor_);
    }

    std::string path_;
    int descriptor_ = -1;
};

bool path_exists(const std::string& path);
bool is_folder(const std::string& path);
std::string read_file(const std::string& path, std::size_t limit);
/// Leaves out whatever is past the limit.
std::string read_start(const std::string& path, std::size_t limit);
/// Readers see the old file or the new one, whole, with the same permissions. It is on the disk on
/// return. The old one is kept as `keep_old_as`, if given.
void replace_file(const std::string& path, std::string_view bytes,
                  const std::string& keep_old_as = "");
/// Whole or not at all, but without waiting for the disk: for what can be written again. Makes any
/// folders that it needs.
void publish_file(const std::string& path, std::string_view bytes);
void rename_file(const std::string& from, const std::string& to);
/// By renaming it or, to another file system, by copying it and then removing it.
void move_file(const std::string& from, const std::string& to, std::size_t limit);
void remove_file(const std::string& path);

enum class Access { anyone, owner };
/// Folders that exist already are left as they are.
void make_folders(const std::string& path, Access access = Access::anyone);
/// As files_below, without looking into other folders.
std::vector<std::string> files_in(const std::string& folder, std::string_view ending);
/// The sorted paths of the files below a folder whose names end so. Hidden files are left out.
std::vector<std::string> files_below(const std::string& folder, std::string_view ending);
/// The file's name without its folder or last extension.
std::string stem_of(const std::string& path);

} // namespace andon
