#include "ui/screens/talk_screens.hpp"

#include "base/search.hpp"
#include "base/text.hpp"
#include "narration/descriptions.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

namespace action = view::action;

class Talk {
public:
    explicit Talk(MapScreen& screen) : screen_(screen), theme_(screen.console.theme) {}

    bool run() {
        while (screen_.knowledge().conversation && !screen_.knowledge().ending) {
            // A copy, since the next command ends the life of the knowledge it came from.
            const view::Conversation talk = *screen_.knowledge().conversation;
            selling_ = selling_ && talk.counter;
            Deeds deeds = !talk.counter ? replies(talk)
                          : selling_    ? bids(*talk.counter)
                                        : wares(*talk.counter);
            introduce(deeds.menu, talk);
            const auto chosen = choose(screen_.console, screen_.backdrop(), deeds.menu);
            if (chosen == deeds.deeds.size()) {
                return false;
            }
            start_ = talk.counter ? chosen.value_or(0) : 0;
            refusal_.clear();
            screen_.log.age();
            if (chosen) {
                deeds.deeds[*chosen]();
            } else if (!std::exchange(selling_, false)) {
                send(action::TakeLeave{});
            }
        }
        return true;
    }

private:
    void send(const view::Action& deed) {
        const auto objection = screen_.queries().objection(deed);
        if (const auto* refused = objection ? std::get_if<view::Refused>(&*objection) : nullptr) {
            refusal_ = refused->reason;
        } else {
            screen_.act(deed);
            screen_.again = nullptr;
        }
    }

    void introduce(Menu& menu, const view::Conversation& talk) const {
        Page page{theme_};
        page.add(theme_.as_read(joined(talk.remarks, " ")), theme_.colour(Colour::tan));
        if (!talk.counter) {
            page.lines.resize(page.lines.size() * 2);
            for (const std::string_view paragraph : split(talk.text, '\n')) {
                page.add(theme_.as_read(paragraph));
            }
        }
        page.add(refusal_, theme_.colour(Colour::orange));
        menu.introduction = page.lines;
        menu.start = start_;
        menu.shortcut = screen_.console.keys().key_of(Verb::save);
        // A direction key, still held from walking up, must not answer or buy anything.
        Key next = U'a';
        for (MenuEntry& entry : menu.entries) {
            while (screen_.console.keys().heading_for(next) || next == menu.shortcut) {
                ++next;
            }
            entry.hotkey = next <= U'z' ? next++ : 0;
        }
    }

    Deeds replies(const view::Conversation& talk) {
        const bool costs = std::ranges::any_of(
            talk.answers, [](const view::AnswerOption& each) { return each.mon > 0; });
        Deeds deeds{{costs ? with_purse(talk.title) : capitalised(talk.title)}};
        for (const view::AnswerOption& answer : talk.answers) {
            const int index = static_cast<int>(deeds.deeds.size());
            deeds.add({answer.terms.empty() ? answer.text
                                            : fmt::format("{} [{}]", answer.text, answer.terms),
                       0, answer.obstacle.value_or(""),
                       answer.obstacle                       ? theme_.quiet()
                       : answer.honour < 0 || answer.offends ? theme_.colour(Colour::orange)
                       : answer.advances                     ? theme_.colour(Colour::cyan)
                                                             : Style{}},
                      [this, index] { send(action::Answer{{index}}); });
        }
        deeds.add({"(Take your leave.)"}, [this] { send(action::TakeLeave{}); });
        return deeds;
    }

    std::string with_purse(const std::string& title) const {
        return fmt::format("{}: you have {} mon", capitalised(title),
                           screen_.knowledge().hero.money);
    }

    MenuEntry entry_for(content::ItemRef looks_like, const std::string& name, int price) const {
        const content::Content& content = *screen_.knowledge().content;
        const content::ItemDef& kind = content[looks_like];
        return {fmt::format("{} {}", kind.look.glyph, name), 0,
                narration::describe_seen_item(screen_.queries(), looks_like),
                theme_.colour(kind.look.colour), fmt::format("{} mon", price)};
    }

    void add_turnabout(Deeds& deeds, const std::string& label) {
        deeds.add({label}, [this] {
            selling_ = !selling_;
            start_ = 0;
        });
    }

    Deeds wares(const view::Counter& counter) {
        Deeds deeds{{with_purse(counter.name)}};
        add_turnabout(deeds, "Sell something");
        int index = 0;
        for (const view::Ware& ware : counter.wares) {
            MenuEntry entry =
                entry_for(ware.looks_like,
                          ware.count > 1    ? fmt::format("{} ({} in stock)", ware.name, ware.count)
                          : ware.count == 1 ? ware.name
                                            : ware.name + " (sold out)",
                          ware.price);
            entry.style = ware.count == 0 || ware.price > screen_.knowledge().hero.money
                              ? theme_.quiet()
                              : entry.style;
            deeds.add(std::move(entry), [this, index] { send(action::Buy{{index}}); });
            ++index;
        }
        return deeds;
    }

    Deeds bids(const view::Counter& counter) {
        Deeds deeds{{with_purse("Selling, one at a time")}};
        add_turnabout(deeds, "Buy something");
        for (const view::CarriedItem& item : screen_.knowledge().hero.pack) {
            if (const view::Bid* bid = find_where(counter.bids, [&](const view::Bid& each) {
                    return each.letter == item.letter;
                })) {
                deeds.add(entry_for(item.looks_like, item.name + (item.worn ? " (in use)" : ""),
                                    bid->price),
                          [this, letter = item.letter, last = item.count == 1] {
                              send(action::Sell{{letter}});
                              start_ = last ? 0 : start_;
                          });
            }
        }
        deeds.menu.preamble = counter.bids.empty() ? "Nothing that you carry is wanted here." : "";
        return deeds;
    }

    MapScreen& screen_;
    const Theme& theme_;
    bool selling_ = false;
    std::size_t start_ = 0;
    std::string refusal_;
};

} // namespace

bool converse(MapScreen& screen) {
    return Talk{screen}.run();
}

} // namespace andon::ui
