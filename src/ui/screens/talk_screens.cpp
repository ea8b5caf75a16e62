#include "ui/screens/talk_screens.hpp"

#include "base/search.hpp"
#include "base/text.hpp"
#include "narration/descriptions.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

namespace action = view::action;

class TalkScreen {
public:
    explicit TalkScreen(MapScreen& screen) : screen_(screen), theme_(screen.console.theme) {}

    bool run() {
        while (screen_.knowledge().conversation && !screen_.knowledge().ending) {
            // A copy, since the next command ends the life of the knowledge it came from.
            const view::Conversation talk = *screen_.knowledge().conversation;
            selling_ = selling_ && talk.counter;
            ActionMenu choices = menu_for(talk);
            introduce(choices.menu, talk);
            const auto chosen = choose(screen_.console, screen_.backdrop(), choices.menu);
            if (chosen == choices.handlers.size()) {
                return false;
            }
            start_ = talk.counter ? chosen.value_or(0) : 0;
            refusal_.clear();
            screen_.log.age();
            if (chosen) {
                choices.handlers[*chosen]();
            } else if (!std::exchange(selling_, false)) {
                send(action::TakeLeave{});
            }
        }
        return true;
    }

private:
    ActionMenu menu_for(const view::Conversation& talk) {
        if (!talk.counter) {
            return replies(talk);
        }
        return selling_ ? bids(*talk.counter) : wares(*talk.counter);
    }

    Style answer_style(const view::AnswerOption& answer) const {
        if (answer.obstacle) {
            return theme_.quiet();
        }
        if (answer.honour < 0 || answer.offends) {
            return theme_.colour(Colour::orange);
        }
        return answer.advances ? theme_.colour(Colour::cyan) : Style{};
    }

    void send(const view::Action& command) {
        const auto objection = screen_.queries().objection(command);
        if (const auto* refused = objection ? std::get_if<view::Refused>(&*objection) : nullptr) {
            refusal_ = refused->reason;
        } else {
            screen_.act(command);
            screen_.repeat_last = nullptr;
        }
    }

    void introduce(Menu& menu, const view::Conversation& talk) const {
        Page page{theme_};
        page.add(theme_.as_read(joined(talk.remarks, " ")), theme_.colour(Colour::tan));
        if (!talk.counter) {
            page.add_gap();
            for (const std::string_view paragraph : split(talk.text, '\n')) {
                if (paragraph.empty()) {
                    page.add_gap();
                }
                page.add(theme_.as_read(paragraph));
            }
        }
        page.add(refusal_, theme_.colour(Colour::orange));
        menu.introduction = page.lines;
        menu.start = start_;
        menu.shortcut = screen_.console.keys().key_of(KeyCommand::save);
        // A direction key, still held from walking up, must not answer or buy anything.
        Key next = U'a';
        for (MenuEntry& entry : menu.entries) {
            while (screen_.console.keys().heading_for(next) || next == menu.shortcut) {
                ++next;
            }
            entry.hotkey = next <= U'z' ? next++ : 0;
        }
    }

    ActionMenu replies(const view::Conversation& talk) {
        const bool costs = std::ranges::any_of(
            talk.answers, [](const view::AnswerOption& each) { return each.mon > 0; });
        ActionMenu choices{{costs ? with_purse(talk.title) : capitalised(talk.title)}};
        for (const view::AnswerOption& answer : talk.answers) {
            const int index = static_cast<int>(choices.handlers.size());
            const std::string terms = answer.terms.empty() ? "" : " [" + answer.terms + "]";
            choices.add({.label = answer.text + terms,
                         .detail = answer.obstacle.value_or(""),
                         .style = answer_style(answer)},
                        [this, index] { send(action::Answer{{index}}); });
        }
        const bool is_omen = std::ranges::any_of(talk.answers, [](const view::AnswerOption& each) {
            return static_cast<bool>(each.tells);
        });
        choices.add({is_omen ? "(Put it off.)" : "(Take your leave.)"},
                    [this] { send(action::TakeLeave{}); });
        return choices;
    }

    std::string with_purse(const std::string& title) const {
        return fmt::format("{}: you have {} mon", capitalised(title),
                           screen_.knowledge().hero.money);
    }

    MenuEntry entry_for(const auto& item, const std::string& name, int price) const {
        const content::Content& content = *screen_.knowledge().content;
        const content::ItemDef& kind = content[item.looks_like];
        return {.label = fmt::format("{} {}", kind.look.glyph, name),
                .detail = narration::describe_seen_item(screen_.queries(), item),
                .style = theme_.colour(kind.look.colour),
                .aside = fmt::format("{} mon", price)};
    }

    void add_mode_switch(ActionMenu& choices, const std::string& label) {
        choices.add({label}, [this] {
            selling_ = !selling_;
            start_ = 0;
        });
    }

    ActionMenu wares(const view::Counter& counter) {
        ActionMenu choices{{with_purse(counter.name)}};
        add_mode_switch(choices, "Sell something");
        int index = 0;
        for (const view::Ware& ware : counter.wares) {
            std::string name = ware.name;
            if (ware.count > 1) {
                name += fmt::format(" ({} in stock)", ware.count);
            } else if (ware.count == 0) {
                name += " (sold out)";
            }
            MenuEntry entry = entry_for(ware, name, ware.price);
            if (ware.count == 0 || ware.price > screen_.knowledge().hero.money) {
                entry.style = theme_.quiet();
            }
            choices.add(std::move(entry), [this, index] { send(action::Buy{{index}}); });
            ++index;
        }
        return choices;
    }

    ActionMenu bids(const view::Counter& counter) {
        ActionMenu choices{{with_purse("Selling, one at a time")}};
        add_mode_switch(choices, "Buy something");
        for (const view::CarriedItem& item : screen_.knowledge().hero.pack) {
            if (const view::Bid* bid = find_where(counter.bids, [&](const view::Bid& each) {
                    return each.letter == item.letter;
                })) {
                MenuEntry entry =
                    entry_for(item, item.name + (item.worn ? " (in use)" : ""), bid->price);

                choices.add(std::move(entry), [this, letter = item.letter, last = item.count == 1] {
                    send(action::Sell{{letter}});
                    if (last) {
                        start_ = 0;
                    }
                });
            }
        }
        choices.menu.preamble =
            counter.bids.empty() ? "Nothing that you carry is wanted here." : "";
        return choices;
    }

    MapScreen& screen_;
    const Theme& theme_;
    bool selling_ = false;
    std::size_t start_ = 0;
    std::string refusal_;
};

} // namespace

bool converse(MapScreen& screen) {
    return TalkScreen{screen}.run();
}

} // namespace andon::ui
