// Writes the small JSON documents that the tool prints.
#pragma once

#include <concepts>
#include <string>
#include <vector>

namespace andon::app {

class Json {
public:
    Json(std::string_view text);
    Json(const std::string& text) : Json(std::string_view{text}) {}
    Json(double number);
    template <std::integral Number>
    Json(Number number) : text_(std::to_string(number)) {}

    template <class Element>
    Json(const std::vector<Element>& elements) : text_("[") {
        for (const Element& element : elements) {
            text_.append(text_.size() > 1 ? ", " : "").append(Json(element).text());
        }
        text_ += ']';
    }

    static Json object(const std::vector<std::pair<std::string_view, Json>>& members);

    const std::string& text() const { return text_; }

private:
    Json() = default;

    std::string text_;
};

} // namespace andon::app
