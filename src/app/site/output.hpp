// The folder that the site is written to. A manifest there holds a digest of what each file was
// made from, so that a file is made again only when that changes.
#pragma once

#include "base/files.hpp"

#include <array>
#include <functional>
#include <optional>
#include <unordered_map>

namespace andon::app::site {

/// Files with these extensions are removed along with their page.
inline constexpr std::array<std::string_view, 3> attachments{"txt", "replay", "cast"};

struct Changes {
    int pages = 0;
    int written = 0;
    int removed = 0;
};

/// Each operation throws Failure.
class Output {
public:
    explicit Output(std::string folder);

    /// Has a file in the site. Only the first call for a path counts.
    void keep(const std::string& path, std::uint64_t digest,
              const std::function<std::string()>& make);
    bool has(const std::string& path, std::uint64_t digest) const;
    /// Has a file go with a page, under the same name but for its extension. It is made only if it
    /// is not there. Returns its full path, or nothing if `make` gives nothing.
    std::string attach(const std::string& page, std::string_view extension,
                       const std::function<std::optional<std::string>()>& make);
    void detach(const std::string& page, std::string_view extension);
    /// Removes the files of earlier runs that this one has not kept. Others' files are left.
    Changes finish();

private:
    struct Entry {
        std::uint64_t digest = 0;
        bool kept = false;
    };

    std::string beside(const std::string& page, std::string_view extension) const;

    std::string folder_;
    File lock_;
    std::unordered_map<std::string, Entry> entries_;
    Changes changes_;
};

} // namespace andon::app::site
