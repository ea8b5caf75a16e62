#include "app/json.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

namespace andon::app {

Json::Json(std::string_view text)
    : text_('"' + replaced(replaced(printable(text), "\\", "\\\\"), "\"", "\\\"") + '"') {}

Json::Json(double number) : text_(fmt::format("{:.6g}", number)) {}

Json Json::object(const std::vector<std::pair<std::string_view, Json>>& members) {
    std::vector<std::string> parts;
    parts.reserve(members.size());
    for (const auto& [key, value] : members) {
        parts.push_back(Json(key).text() + ": " + value.text());
    }
    Json whole;
    whole.text_ = '{' + joined(parts, ", ") + '}';
    return whole;
}

} // namespace andon::app
