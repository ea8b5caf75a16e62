// The tales that the voice tells as the lanterns go out.
#pragma once

#include "content/script.hpp"

namespace andon::content {

enum class Doing { waiting, walking };
constexpr auto names_of(Doing /*tag*/) {
    return names("waiting", "walking");
}

/// What lays a tale to rest without a blow. In each requirement, the other is the other of the two.
struct Remedy {
    Requirement hero;
    Requirement haunter;
    std::optional<Doing> doing;
    int turns = 1;    ///< In a row.
    std::string sign; ///< Told as it begins to work.
    ItemRef takes;    ///< One that lies by the haunter goes with it.

    void describe(auto& schema) {
        schema.may("hero", hero);
        schema.may("haunter", haunter);
        schema.may("doing", doing);
        schema.may("turns", turns, {1, 30});
        schema.may("sign", sign, cosmetic);
        schema.may("takes", takes);
        schema.check(!hero.empty() || !haunter.empty(), "hero", "or `haunter` must be given");
        schema.check(turns == 1 || !sign.empty(), "turns", "needs a `sign` that it is working");
    }
};

/// A great tale follows the hero from level to level. One with a `where` haunts that place instead,
/// and is told only in a campaign that has no omens.
struct TaleDef {
    static constexpr std::string_view noun = "tale";
    static constexpr std::string_view source = "data/tales";
    static constexpr Filing filing = Filing::many_to_a_file;

    std::string title;
    std::string omen; ///< Told one lantern beforehand.
    std::vector<std::string> story;
    std::string rest;                ///< Told when it is laid to rest.
    std::string name;                ///< The haunter's.
    TaleRef prose_of;                ///< Stands for all of the above.
    std::vector<std::string> lesser; ///< The tale in brief, one line to a lantern.

    std::string rule; ///< What it changes, in plain words.
    ConditionRef on_hero;
    ConditionRef on_living;
    ConditionRef on_spirits;
    std::map<TerrainRef, TerrainRef> turns; ///< What becomes what.
    std::vector<Band> wanderers;
    Reactions reactions; ///< Of everyone where the rule holds.
    CreatureRef haunter;

    std::string use; ///< How the rule may be turned to account.
    std::vector<Band> escort;
    bool comes_near = false;      ///< The haunter starts close to the hero.
    std::optional<Remedy> remedy; ///< Without one, the haunter's dialogue holds it.
    std::vector<std::string> rumours;
    ItemRef keepsake;   ///< For laying it to rest without killing.
    ConditionRef lends; ///< To the teller, if it is left alone.

    /// The rule holds throughout the place; on the province, only at night.
    Locale where;
    ItemRef offering; ///< Lays it to rest without a fight.

    bool is_great() const { return !where.place; }

    void describe(auto& schema) {
        schema.may("title", title, cosmetic);
        schema.may("omen", omen, cosmetic);
        schema.may("story", story, cosmetic);
        schema.may("rest", rest, cosmetic);
        schema.may("name", name, cosmetic);
        schema.may("prose_of", prose_of, cosmetic);
        schema.may("lesser", lesser, cosmetic);
        schema.need("rule", rule, cosmetic);
        schema.may("on_hero", on_hero);
        schema.may("on_living", on_living);
        schema.may("on_spirits", on_spirits);
        schema.may("turns", turns);
        schema.may("wanderers", wanderers);
        schema.may("reactions", reactions);
        schema.need("haunter", haunter);
        schema.may("use", use, cosmetic);
        schema.may("escort", escort);
        schema.may("comes_near", comes_near);
        schema.may("remedy", remedy);
        schema.may("rumours", rumours, any_words);
        schema.may("keepsake", keepsake);
        schema.may("lends", lends);
        schema.may("where", where);
        schema.may("offering", offering);
        check(schema);
    }

private:
    void check(auto& schema) const {
        schema.check(prose_of || !(title.empty() || omen.empty() || story.empty() || rest.empty() ||
                                   name.empty()),
                     "title", "and `omen`, `story`, `rest` and `name` are needed, or `prose_of`");
        schema.check(on_hero || on_living || on_spirits || !turns.empty() || !wanderers.empty() ||
                         !reactions.empty() || comes_near,
                     "rule",
                     "changes nothing: give a condition, `turns`, `wanderers` or `reactions`");
        schema.check(!is_great() || (!use.empty() && !rumours.empty() && keepsake && lends), "use",
                     "and `rumours`, `keepsake` and `lends` are needed by a tale with no `where`");
        schema.check(!is_great() || !offering, "offering", "goes with `where`: write a `remedy`");
    }
};

} // namespace andon::content
