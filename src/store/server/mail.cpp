#include "store/server/mail.hpp"

#include "base/failure.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "store/logs/log_line.hpp"
#include "view/weathering.hpp"

#include <fcntl.h>
#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

namespace andon::store {

namespace {

constexpr std::size_t largest_spool = 100'000;

} // namespace

std::vector<std::string> parse_mail(std::string_view spool) {
    std::vector<std::string> letters;
    for (const std::string_view line : split(spool, '\n')) {
        std::u32string text = decode_utf8(trimmed(line));
        std::erase_if(text, [](char32_t each) { return !is_printable(each); });
        std::ranges::replace(text, char32_t{view::weather_mark}, U'\'');
        text.resize(std::min(text.size(), longest_letter));
        if (const std::size_t colon = text.find(U':'); colon != std::u32string::npos) {
            letters.push_back("Mail from " + encode_utf8(text.insert(colon + 1, U" ")));
        }
    }
    letters.erase(letters.begin(), letters.end() - static_cast<std::ptrdiff_t>(std::min(
                                                       letters.size(), most_letters_at_once)));
    return letters;
}

std::string mailbox_of(const Folders& folders, std::string_view name) {
    return folders.player_file(name, ".mail");
}

void send_mail(const std::string& mailbox, std::string_view sender, std::string_view text) {
    if (size_of_file(mailbox) > most_letters_at_once * longest_letter) {
        throw Failure("the player has mail enough waiting");
    }
    make_folders(std::filesystem::absolute(mailbox).parent_path());
    append_to_log(mailbox, printable(fmt::format("{}:{}", sender, text)) + "\n");
}

std::vector<std::string> collect_mail(const std::string& path) {
    if (size_of_file(path) == 0) {
        return {};
    }
    try {
        const File spool{path, O_RDWR};
        if (!spool.try_lock()) {
            return {};
        }
        const std::string text =
            size_of_file(path) <= largest_spool ? spool.read_all(largest_spool) : "";
        spool.truncate(0);
        return parse_mail(text);
    } catch (const Failure&) {
        return {};
    }
}

} // namespace andon::store
