// Why the rules will not take a command, or want to be told again. narration/ has the words.
#pragma once

#include "view/facts/parts.hpp"
#include "view/markers.hpp"

namespace andon::view {

struct Refusal {
    enum class Code {
        game_over,
        no_such_item,
        pack_full,
        belt_full,
        nothing_to_pick_up,
        only_for_throwing,
        no_use,
        no_oil,
        no_lantern,
        spent,
        blocked,
        corner,
        held,
        town,
        push_straight,
        behind_boulder,
        winded,
        cannot_leap,
        no_landing,
        no_cover,
        already_hidden,
        out_of_breath,
        carrying_light,
        watched,
        nothing_to_operate,
        reach_round_corner,
        needs_hands,
        obstructed,
        strike_round_corner,
        out_of_reach,
        afraid_to_strike,
        nothing_to_strike,
        nobody_yielded,
        cannot_steal,
        bad_throw,
        wielded,
        worn,
        needs_launcher,
        unknown_art,
        lacks_ki,
        needs_weapon,
        needs_light,
        needs_darkness,
        afraid,
        bad_aim,
        no_room_for_spell,
        only_taught,
        mastered,
        needs_skill,
        needs_level,
        no_skill_points,
        barred,
        stairs_to_nowhere,
        no_stairs,
        nobody_to_talk_to,
        asleep,
        nothing_to_say,
        no_such_answer,
        not_talking,
        lacks_item,
        lacks_money,
        not_for_sale,
        sold_out,
        no_bid,
        cannot_appease,
        wants_offering,
        no_such_page,
        impossible_mark,
        needless_mark,
        no_marks,
        nothing_to_pursue,
        not_debugging,
        off_the_map,
        no_such_key,
        no_such_level,
        nothing_to_aim,
        already_wide,
        no_door,
        unmet,
        no_beam,
        no_wide,
        hands_full,
        nothing_to_fit,
        already_fitted,
        empty_socket,
        no_wick,
        takes_no_wick,
        no_such_power,
        needs_a_thing,
        vowed,
        no_way_past
    };

    Code code = Code::game_over;
    /// What it is about, for the codes that need to say. Text is the content's own.
    std::variant<std::monostate, int, std::string, Who, Thing, content::TerrainRef,
                 content::SkillRef, content::SpellRef>
        detail;
};

namespace question {

/// It would put the hero, or else someone who is no foe, in harm's way.
struct Hazard {
    Danger danger;
    std::optional<Who> bystander;
};

/// It would use something up for little or nothing.
struct Waste {
    enum class Of {
        oil,       ///< The lantern is too full.
        remedy,    ///< There is nothing to mend.
        reach,     ///< It would fall short.
        time,      ///< On a makeshift light, with a foe in sight,
        spare_oil, ///< or with the means to fill the lantern.
    };
    Of what = Of::oil;
};

/// A step would light this, with a living foe in sight.
struct Kindling {
    content::TerrainRef lamp;
};

struct Spare {
    Who foe;
};

/// A deed that hurts nobody would cost honour.
struct Dishonour {
    std::vector<content::DeedRef> deeds;
};

/// Taking it would forgo others, or set something off.
struct Gift {
    content::TerrainRef terrain;
    int others = 0;
};

struct Attack {
    bool catches_hero = false;
    std::optional<Who> bystander; ///< The first in harm's way who is no foe,
    bool has_yielded = false;     ///< or is one no longer.
    std::vector<content::DeedRef> deeds;
    std::vector<content::DeedRef> deeds_if_it_kills;
};

} // namespace question

using Question =
    std::variant<question::Hazard, question::Spare, question::Dishonour, question::Attack,
                 question::Gift, question::Waste, question::Kindling>;

} // namespace andon::view
