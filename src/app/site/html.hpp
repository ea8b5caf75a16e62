// Markup. Text becomes Html only by being escaped, so what players write stays text.
#pragma once

#include <fmt/core.h>

#include <string>

namespace andon::app::site {

struct Html {
    std::string source;

    Html& operator+=(const Html& more) {
        source += more.source;
        return *this;
    }
};

std::string escaped(std::string_view text);
inline const std::string& escaped(const Html& html) {
    return html.source;
}
inline std::string escaped(std::int64_t number) {
    return std::to_string(number);
}

/// Fills each {} of a literal.
template <class... Parts>
Html html(const char* pattern, const Parts&... parts) {
    return {fmt::format(fmt::runtime(pattern), escaped(parts)...)};
}

/// Where a page stands, which its links depend on.
class Page {
public:
    explicit Page(std::string_view path);

    /// A path from the top of the site, as this page must write it.
    std::string to(std::string_view path) const;
    Html link(std::string_view path, std::string_view text) const;
    /// The whole document.
    std::string with(std::string_view title, const Html& body) const;

private:
    std::string_view top_;
};

std::string_view stylesheet();

} // namespace andon::app::site
