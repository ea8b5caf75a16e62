#include "base/files.hpp"

#include "base/failure.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>

namespace andon {

namespace {

[[noreturn]] void fail(std::string_view action, const std::string& path) {
    throw Failure(fmt::format("cannot {} {}: {}", action, path, std::strerror(errno)));
}

int lock_whole(int descriptor, int command) {
    struct flock whole {};
    whole.l_type = F_WRLCK;
    whole.l_whence = SEEK_SET;
    return fcntl(descriptor, command, &whole);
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

std::string File::read_all(std::size_t limit) const {
    struct stat facts {};
    if (fstat(descriptor_, &facts) != 0) {
        fail("read", path_);
    }
    if (!S_ISREG(facts.st_mode)) {
        throw Failure(fmt::format("cannot read {}: it is not a file", path_));
    }
    if (static_cast<std::uint64_t>(facts.st_size) > limit) {
        throw Failure(
            fmt::format("cannot read {}: it is over the limit of {} bytes", path_, limit));
    }
    std::string bytes(static_cast<std::size_t>(facts.st_size), '\0');
    std::size_t done = 0;
    while (done < bytes.size()) {
        const ssize_t count =
            pread(descriptor_, &bytes[done], bytes.size() - done, static_cast<off_t>(done));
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
    if (lock_whole(descriptor_, F_SETLK) == 0) {
        return true;
    }
    if (errno != EACCES && errno != EAGAIN) {
        fail("lock", path_);
    }
    return false;
}

void File::wait_for_lock() const {
    if (lock_whole(descriptor_, F_SETLKW) != 0) {
        fail("lock", path_);
    }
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

void replace_file(const std::string& path, std::string_view bytes, const std::string& keep_old_as) {
    // Renaming would put a plain file in the place of a device or a pipe.
    if (struct stat facts{}; stat(path.c_str(), &facts) == 0 && !S_ISREG(facts.st_mode)) {
        throw Failure(fmt::format("cannot write {}: it is not a file", path));
    }
    const std::string temporary = path + ".tmp";
    try {
        const File file{temporary, O_WRONLY | O_CREAT | O_TRUNC};
        file.write(bytes);
        file.sync();
        if (!keep_old_as.empty() && path_exists(path)) {
            rename_file(path, keep_old_as);
        }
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

void remove_file(const std::string& path) {
    if (unlink(path.c_str()) != 0 && errno != ENOENT) {
        fail("remove", path);
    }
}

void make_folders(const std::string& path) {
    std::error_code error;
    std::filesystem::create_directories(path, error);
    if (error) {
        throw Failure(fmt::format("cannot make the folder {}: {}", path, error.message()));
    }
}

std::vector<std::string> files_below(const std::string& folder, std::string_view ending) {
    std::vector<std::string> paths;
    if (!is_folder(folder)) {
        return paths;
    }
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator entry{folder, error}, end;
         !error && entry != end; entry.increment(error)) {
        const std::string name = entry->path().filename();
        if (name.starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (name.ends_with(ending)) {
            paths.push_back(entry->path());
        }
    }
    if (error) {
        throw Failure(fmt::format("cannot read the folder {}: {}", folder, error.message()));
    }
    std::ranges::sort(paths);
    return paths;
}

std::string stem_of(const std::string& path) {
    return std::filesystem::path{path}.stem();
}

} // namespace andon
