#include "app/site/paths.hpp"

#include "base/hash.hpp"
#include "base/text.hpp"
#include "store/save/slot.hpp"

#include <fmt/core.h>

namespace andon::app::site {

namespace {

std::string slug(std::string_view name) {
    constexpr std::size_t longest = 100;
    // A browser would decode %XX, and ask for another file.
    std::string plain = replaced(store::escape_name(lower_case(name)), "%", "~");
    if (plain.empty() || plain.size() > longest) {
        return fmt::format("~~{:016x}", hash_text(plain));
    }
    return plain;
}

} // namespace

std::string page_path(std::string_view folder, std::string_view name) {
    return fmt::format("{}/{}.html", folder, slug(name));
}

std::string game_path(std::string_view run, std::string_view extension) {
    return fmt::format("games/{}.{}", slug(run), extension);
}

} // namespace andon::app::site
