// The words for facts: one file for each file of view/facts/, and what they share.
#pragma once

#include "base/text.hpp"
#include "narration/grammar.hpp"
#include "view/names.hpp"
#include "view/notice.hpp"

#include <fmt/core.h>

namespace andon::narration {

namespace fact = view::fact;
using view::Tone;

struct Lines {
    const content::Content& content;
    std::vector<view::Notice>& notices;
    /// What has been put into words so far, to be picked out in its colour.
    std::vector<const content::Look*>& named;

    void say(std::string text, Tone tone = Tone::plain) const;
    void say(const view::Who& subject, std::string_view predicate, Tone tone = Tone::plain) const {
        mention(subject);
        say(sentence(content, subject, predicate), tone);
    }

    std::string the(const view::Who& who) const {
        mention(who);
        return narration::the(content, who);
    }
    std::string the(const view::Thing& thing) const {
        named.push_back(&content[thing.kind].look);
        return view::the_item(content, thing);
    }
    std::string the(content::TerrainRef terrain) const {
        return "the " + content[terrain].look.name;
    }
    std::string a(const view::Thing& thing) const {
        named.push_back(&content[thing.kind].look);
        return view::an_item(content, thing);
    }
    std::string name(const view::Source& source) const;
    std::string all_of(std::span<const view::Thing> things) const;

    /// "the stakes", "the monk's fire dart". Empty if there is nothing to name.
    std::string origin(const view::Cause& cause) const;
    /// " from the stakes", or nothing.
    std::string blame(std::string_view link, const view::Cause& cause) const;
    void mention(const view::Who& who) const;

    /// What befalls others is told plainly.
    static Tone if_hero(const view::Who& who, Tone tone) {
        return who.is_hero ? tone : Tone::plain;
    }
};

void narrate_body(const Lines& lines, const view::Fact& fact);
void narrate_mind(const Lines& lines, const view::Fact& fact);
void narrate_things(const Lines& lines, const view::Fact& fact);
void narrate_story(const Lines& lines, const view::Fact& fact);

} // namespace andon::narration
