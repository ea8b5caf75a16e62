#include "app/site/output.hpp"

#include "base/search.hpp"
#include "base/text.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <fstream>

namespace andon::app::site {

namespace {

/// Not hidden, so that whoever empties the folder with a * removes it too.
constexpr const char* manifest = "/manifest.txt";

} // namespace

Output::Output(std::string folder) : folder_(std::move(folder)) {
    make_folders(folder_);
    lock_ = File{folder_ + "/.lock", O_RDWR | O_CREAT};
    lock_.wait_for_lock();
    std::ifstream lines{folder_ + manifest};
    for (std::string line; std::getline(lines, line);) {
        const std::size_t space = line.find(' ');
        const auto digest = parse_number(std::string_view{line}.substr(0, space));
        // What is listed may be removed, so it must be inside the folder.
        if (digest && space != std::string::npos && line.find("..") == std::string::npos) {
            entries_.emplace(line.substr(space + 1), Entry{*digest});
        }
    }
}

bool Output::has(const std::string& path, std::uint64_t digest) const {
    const Entry* entry = find_in(entries_, path);
    return entry != nullptr && entry->digest == digest;
}

void Output::keep(const std::string& path, std::uint64_t digest,
                  const std::function<std::string()>& make) {
    Entry* const old = find_in(entries_, path);
    if (old != nullptr && old->kept) {
        return;
    }
    if (old != nullptr && old->digest == digest) {
        old->kept = true;
    } else {
        publish_file(folder_ + "/" + path, make());
        entries_[path] = {digest, true};
        ++changes_.written;
    }
    ++changes_.pages;
}

std::string Output::beside(const std::string& page, std::string_view extension) const {
    return fmt::format("{}/{}.{}", folder_, page.substr(0, page.rfind('.')), extension);
}

std::string Output::attach(const std::string& page, std::string_view extension,
                           const std::function<std::optional<std::string>()>& make) {
    std::string path = beside(page, extension);
    if (!path_exists(path)) {
        const std::optional<std::string> bytes = make();
        if (!bytes) {
            return "";
        }
        publish_file(path, *bytes);
    }
    return path;
}

void Output::detach(const std::string& page, std::string_view extension) {
    remove_file(beside(page, extension));
}

Changes Output::finish() {
    std::string text;
    for (const auto& [path, entry] : entries_) {
        if (entry.kept) {
            fmt::format_to(std::back_inserter(text), "{} {}\n", entry.digest, path);
        } else {
            for (const std::string_view extension : attachments) {
                detach(path, extension);
            }
            remove_file(folder_ + "/" + path);
            ++changes_.removed;
        }
    }
    if (changes_.written + changes_.removed > 0) {
        publish_file(folder_ + manifest, text);
    }
    return changes_;
}

} // namespace andon::app::site
