#include "base/files.hpp"

#include "base/failure.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstring>
#include <filesystem>
#include <thread>

namespace andon {

namespace {

[[noreturn]] void fail(std::string_view action, const std::string& path) {
    throw Failure(fmt::format("cannot {} {}: {}", action, path, std::strerror(errno)));
}

/// A rename lasts through a power cut only once its folder is synced. Not every file system can.
void sync_folder_of(const std::string& path) {
    const std::filesystem::path folder = std::filesystem::absolute(path).parent_path();
    if (const int descriptor = open(folder.c_str(), O_RDONLY | O_CLOEXEC); descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

template <class Iterator>
std::vector<std::string> list_files(const std::string& folder, std::string_view ending) {
    std::vector<std::string> paths;
    if (!is_folder(folder)) {
        return paths;
    }
    std::error_code error;
    for (Iterator entry{folder, error}, end; !error && entry != end; entry.increment(error)) {
        const std::string& path = entry->path().native();
        const std::string_view name = std::string_view{path}.substr(path.rfind('/') + 1);
        if (!name.starts_with('.') && name.ends_with(ending)) {
            paths.push_back(path);
        }
        if constexpr (requires { entry.disable_recursion_pending(); }) {
            if (name.starts_with('.')) {
                entry.disable_recursion_pending();
            }
        }
    }
    if (error) {
        throw Failure(fmt::format("cannot read the folder {}: {}", folder, error.message()));
    }
    std::ranges::sort(paths);
    return paths;
}

} // namespace

// O_NONBLOCK keeps a named pipe from hanging the open; it means nothing to a regular file.
File::File(std::string path, int flags)
    : path_(std::move(path)),
      descriptor_(open(path_.c_str(), flags | O_CLOEXEC | O_NONBLOCK, 0666)) {
    if (descriptor_ < 0) {
        fail(flags == O_RDONLY ? "read" : "write", path_);
    }
}

File::~File() {
    if (descriptor_ >= 0) {
        close(descriptor_);
    }
}

std::uint64_t File::size() const {
    struct stat facts {};
    if (fstat(descriptor_, &facts) != 0) {
        fail("read", path_);
    }
    if (!S_ISREG(facts.st_mode)) {
        throw Failure(fmt::format("cannot read {}: it is not a file", path_));
    }
    return static_cast<std::uint64_t>(facts.st_size);
}

std::string File::read_all(std::size_t limit) const {
    if (size() > limit) {
        throw Failure(
            fmt::format("cannot read {}: it is over the limit of {} bytes", path_, limit));
    }
    return read_from(0, limit);
}

std::string File::read_from(std::uint64_t offset, std::size_t limit) const {
    std::string bytes(std::min<std::uint64_t>(std::max(size(), offset) - offset, limit), '\0');
    std::size_t done = 0;
    while (done < bytes.size()) {
        const ssize_t count = pread(descriptor_, &bytes[done], bytes.size() - done,
                                    static_cast<off_t>(offset + done));
        if (count < 0) {
            fail("read", path_);
        }
        if (count == 0) {
            break;
        }
        done += static_cast<std::size_t>(count);
    }
    bytes.resize(done);
    return bytes;
}

void File::write(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t count = ::write(descriptor_, bytes.data(), bytes.size());
        if (count < 0) {
            fail("write", path_);
        }
        bytes.remove_prefix(static_cast<std::size_t>(count));
    }
}

void File::sync() const {
    if (fsync(descriptor_) != 0) {
        fail("write", path_);
    }
}

void File::truncate(std::uint64_t size) const {
    if (ftruncate(descriptor_, static_cast<off_t>(size)) != 0) {
        fail("write", path_);
    }
}

bool File::try_lock() const {
    struct flock whole {};
    whole.l_type = F_WRLCK;
    whole.l_whence = SEEK_SET;
    if (fcntl(descriptor_, F_SETLK, &whole) == 0) {
        return true;
    }
    if (errno != EACCES && errno != EAGAIN) {
        fail("lock", path_);
    }
    return false;
}

void File::wait_for_lock() const {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 5s;
    while (!try_lock()) {
        if (std::chrono::steady_clock::now() > deadline) {
            throw Failure(fmt::format("cannot lock {}: another program holds it", path_));
        }
        std::this_thread::sleep_for(2ms);
    }
}

void File::set_mode(unsigned mode) const {
    // Some file systems have no permissions to keep.
    fchmod(descriptor_, static_cast<mode_t>(mode));
}

bool path_exists(const std::string& path) {
    return access(path.c_str(), F_OK) == 0;
}

bool is_folder(const std::string& path) {
    std::error_code absent;
    return std::filesystem::is_directory(path, absent);
}

std::string read_file(const std::string& path, std::size_t limit) {
    return File{path, O_RDONLY}.read_all(limit);
}

std::string read_start(const std::string& path, std::size_t limit) {
    return File{path, O_RDONLY}.read_from(0, limit);
}

void replace_file(const std::string& path, std::string_view bytes, const std::string& keep_old_as) {
    struct stat old {};
    const bool exists = stat(path.c_str(), &old) == 0;
    // Renaming would put a plain file in the place of a device or a pipe.
    if (exists && !S_ISREG(old.st_mode)) {
        throw Failure(fmt::format("cannot write {}: it is not a file", path));
    }
    const std::string temporary = path + ".tmp";
    try {
        const File file{temporary, O_WRONLY | O_CREAT | O_TRUNC};
        if (exists) {
            file.set_mode(old.st_mode & 0777U);
        }
        file.write(bytes);
        file.sync();
        if (!keep_old_as.empty() && exists) {
            rename_file(path, keep_old_as);
        }
        rename_file(temporary, path);
    } catch (const Failure&) {
        unlink(temporary.c_str());
        throw;
    }
    sync_folder_of(path);
}

void publish_file(const std::string& path, std::string_view bytes) {
    if (const std::string folder = std::filesystem::absolute(path).parent_path();
        !is_folder(folder)) {
        make_folders(folder);
    }
    const std::string temporary = fmt::format("{}.{}.tmp", path, getpid());
    try {
        File{temporary, O_WRONLY | O_CREAT | O_TRUNC}.write(bytes);
        rename_file(temporary, path);
    } catch (const Failure&) {
        unlink(temporary.c_str());
        throw;
    }
}

void rename_file(const std::string& from, const std::string& to) {
    if (std::rename(from.c_str(), to.c_str()) != 0) {
        fail("write", to);
    }
}

void move_file(const std::string& from, const std::string& to, std::size_t limit) {
    if (std::rename(from.c_str(), to.c_str()) == 0) {
        sync_folder_of(to);
        return;
    }
    if (errno != EXDEV) {
        fail("write", to);
    }
    replace_file(to, read_file(from, limit));
    remove_file(from);
}

void remove_file(const std::string& path) {
    if (unlink(path.c_str()) != 0 && errno != ENOENT) {
        fail("remove", path);
    }
}

void make_folders(const std::string& path, Access access) {
    std::filesystem::path folder;
    for (const std::filesystem::path& part : std::filesystem::path{path}) {
        folder /= part;
        if (mkdir(folder.c_str(), access == Access::owner ? 0700 : 0777) == 0) {
            sync_folder_of(folder);
        } else if (const int cause = errno; !is_folder(folder)) {
            errno = cause == EEXIST ? ENOTDIR : cause;
            fail("make the folder", path);
        }
    }
}

std::vector<std::string> files_in(const std::string& folder, std::string_view ending) {
    return list_files<std::filesystem::directory_iterator>(folder, ending);
}

std::vector<std::string> files_below(const std::string& folder, std::string_view ending) {
    return list_files<std::filesystem::recursive_directory_iterator>(folder, ending);
}

std::string stem_of(const std::string& path) {
    return std::filesystem::path{path}.stem();
}

} // namespace andon
