#include "store/book.hpp"

#include "base/failure.hpp"
#include "base/search.hpp"
#include "base/text.hpp"

#include <filesystem>

namespace andon::store {

namespace {

using view::Chapter;

void read_line(view::Book& book, const LogFields& line) {
    const std::string_view chapter = line.raw("chapter");
    if (const auto known = enum_named<Chapter>(chapter)) {
        book.entries.emplace(*known, line["key"]);
    } else if (const auto telling = line.count("telling"); telling && chapter == "wins") {
        constexpr int beyond_any = 1000;
        book.hardest_win = std::max(book.hardest_win, std::min(*telling, beyond_any));
    } else if (const auto points = line.count("points"); points && chapter == "best") {
        view::BestGame& best = book.best[{line["campaign"], line["role"]}];
        if (*points >= best.points) {
            best = {*points, line["name"], line["death"]};
        }
    }
}

std::string entry(Chapter chapter, std::string_view key) {
    return LogLine{}.add("chapter", name_of(chapter)).add("key", key).text();
}

void append(const std::string& path, const std::string& lines) {
    if (!lines.empty()) {
        make_folders(std::filesystem::absolute(path).parent_path());
        append_to_log(path, lines);
    }
}

} // namespace

std::string book_path(const Folders& folders, Venue venue, std::string_view name) {
    return venue == Venue::home ? folders.user + "/book" : folders.player_file(name, ".book");
}

view::Book read_book(const std::string& path) {
    view::Book book;
    try {
        each_log_line(path, [&](const LogFields& line) { read_line(book, line); });
    } catch (const Failure&) {
        return {};
    }
    return book;
}

void write_in_book(const std::string& path, Chapter chapter, const std::string& key) {
    append(path, read_book(path).has(chapter, key) ? "" : entry(chapter, key));
}

void write_in_book(const std::string& path, const LogFields& game) {
    const view::Book book = read_book(path);
    std::string lines;
    for (const Chapter chapter : {Chapter::tales, Chapter::laid, Chapter::woken, Chapter::feats}) {
        for (const std::string& key : game.list(name_of(chapter))) {
            lines += book.has(chapter, key) ? "" : entry(chapter, key);
        }
    }
    const int telling = game.count("telling").value_or(0);
    if (game.raw("fate") == "won" && telling > book.hardest_win) {
        lines += LogLine{}.add("chapter", "wins").add("telling", telling).text();
    }
    const view::BestGame* best = find_in(book.best, std::pair{game["campaign"], game["role"]});
    if (best == nullptr || game.count("points").value_or(0) > best->points) {
        LogLine line;
        line.add("chapter", "best");
        for (const char* key : {"campaign", "role", "points", "name", "death"}) {
            line.add(key, game[key]);
        }
        lines += line.text();
    }
    append(path, lines);
}

} // namespace andon::store
