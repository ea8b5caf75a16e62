#include "ui/shell/tips.hpp"

#include "base/failure.hpp"
#include "base/files.hpp"
#include "base/search.hpp"
#include "base/text.hpp"
#include "content/gear/figures.hpp"
#include "pilot/wayfinder.hpp"

#include <fcntl.h>

namespace andon::ui {

namespace {

using view::Awareness;
using view::Knowledge;

constexpr std::size_t largest_tips_file = 100'000;

struct Tip {
    std::string_view name;
    /// A situation that holds now, or an event that has happened.
    std::variant<bool (*)(const Knowledge&), bool (*)(const view::Fact&)> trigger;
    std::string_view text;
};

/// False if the tip's trigger asks about the other kind of thing.
template <class Subject>
bool is_triggered(const Tip& tip, const Subject& subject) {
    const auto* test = std::get_if<bool (*)(const Subject&)>(&tip.trigger);
    return test != nullptr && (*test)(subject);
}

template <class Kind>
bool happens(const view::Fact& fact) {
    return fact.as<Kind>() != nullptr;
}

template <Awareness State>
bool foe_is(const Knowledge& knowledge) {
    return knowledge.nearest_foe() != nullptr && knowledge.nearest_foe()->awareness == State;
}

template <view::MarkerKind Kind>
bool is_marked(const Knowledge& knowledge) {
    return std::ranges::count(knowledge.markers, Kind, &view::Marker::kind) > 0;
}

bool stands_on(const Knowledge& knowledge, content::TerrainTrait trait) {
    return knowledge.terrain(knowledge.hero.pos)->is(trait);
}

constexpr auto tips = std::to_array<Tip>({
    {"moving", [](const Knowledge& known) { return known.calendar.turn == 0; },
     "Your task is on the panel. Press {travel} twice to set off. Enter lists all you can do."},
    {"strike", is_marked<view::MarkerKind::strike>,
     "A heavy blow will fall on the cells marked ! after your next move."},
    {"blast", is_marked<view::MarkerKind::blast>,
     "A fuse is burning. The blast will reach the inverted ground."},
    {"fire", is_marked<view::MarkerKind::fire>, "The fire may spread to the inverted ground."},
    {"stirring", is_marked<view::MarkerKind::stirring>,
     "The dead rise at dark lamps. Walk into the marked one to light it, or be ready."},
    {"darkness", [](const Knowledge& known) { return known.hero.light == view::Brightness::dark; },
     "In the dark people barely see you. {shutter} opens your lantern, and shuts it again for "
     "free."},
    {"sleeper", foe_is<Awareness::asleep>,
     "The unaware take far more damage, but loud steps wake sleepers. {fight} closes in."},
    {"watcher", foe_is<Awareness::calm>,
     "Marked ground is where it would see you. {examine} examines it and gives the odds."},
    {"hunter", foe_is<Awareness::hunting>,
     "Walk into a foe to strike, or press {fight}. Or break its sight, and go dark."},
    {"spirit",
     [](const Knowledge& known) {
         return known.nearest_foe() != nullptr &&
                (*known.content)[known.nearest_foe()->looks_like].is(
                    content::CreatureTrait::spirit);
     },
     "A spirit sees you anyway, and is weakest in bright light, as from an open lantern."},
    {"beam",
     [](const Knowledge& known) {
         return known.nearest_foe() != nullptr && known.lantern() != nullptr &&
                known.lantern()->lit && !known.lantern()->beam &&
                optics_of(*known.content, known.lantern()->make).allows(true);
     },
     "{aim} narrows your lantern to a beam, which leaves you dim and spoils the aim of all in it."},
    {"guard",
     [](const Knowledge& known) {
         return foe_is<Awareness::hunting>(known) && known.lantern() != nullptr &&
                known.lantern()->lit && known.lantern()->beam;
     },
     "A foe marked \"in beam\" aims badly. The beam turns with each step and blow."},
    {"deeper",
     [](const Knowledge& known) {
         return !known.on_overworld() && known.level.depth == 1 && known.hero.level < 3 &&
                pilot::nearest_stairs(known, true);
     },
     "The next level is harder. {explore} looks for experience and finds on this one first."},
    {"last_seen", is_marked<view::MarkerKind::last_seen>,
     "A ? on the map is where a foe went out of sight."},
    {"patrol", is_marked<view::MarkerKind::patrol_step>,
     "The numbers are a patrol's next steps. {examine} on a guard shows his view once alert."},
    {"shadow", is_marked<view::MarkerKind::shadow>,
     "That is a shadow on the paper. Stand in bright light, and yours shows too."},
    {"yielding",
     [](const Knowledge& known) {
         return std::ranges::count(known.creatures, view::Attitude::yielded,
                                   &view::SeenCreature::attitude) > 0;
     },
     "Walk into a foe who has yielded to spare them, or strike with {strike}. Both count as a "
     "win."},
    {"wounds", [](const Knowledge& known) { return known.hero.hp * 2 < known.hero.max_hp; },
     "You are badly hurt. {use} uses medicine; {rest} rests, and quickly by a lit stone lantern."},
    {"trace", [](const Knowledge& known) { return !known.traces.empty(); },
     "An x on the map is something heard or smelt. {examine} says which."},
    {"cover", [](const Knowledge& known) { return stands_on(known, content::TerrainTrait::cover); },
     "This is cover: {hide} hides you until you move."},
    {"skill_point", [](const Knowledge& known) { return known.hero.skill_points > 0; },
     "You have a point to spend on a skill. {skills} shows what each would give."},
    {"arts",
     [](const Knowledge& known) { return known.nearest_foe() != nullptr && known.hero.ki > 0; },
     "{cast} lists your arts, which cost ki."},
    {"guise",
     [](const Knowledge& known) {
         return std::ranges::any_of(known.hero.pack, [&](const view::CarriedItem& item) {
             return (*known.content)[item.looks_like].is(content::ItemTrait::appearance);
         });
     },
     "You carry something unknown. {notebook} opens the notebook, which shows what it may be."},
    {"part",
     [](const Knowledge& known) {
         return std::ranges::any_of(known.hero.pack, [&](const view::CarriedItem& item) {
             return (*known.content)[item.looks_like].part.has_value();
         });
     },
     "You have a part for your lantern. {lantern} shows what it would do, and fits it."},
    {"wick",
     [](const Knowledge& known) {
         return std::ranges::any_of(known.hero.pack, [&](const view::CarriedItem& item) {
             return (*known.content)[item.looks_like].is(content::ItemTrait::wick);
         });
     },
     "A wick improves one thing for good, and three wake it. {lantern} shows what each would "
     "become."},
    {"gift",
     [](const Knowledge& known) {
         return std::ranges::any_of(known.pile(known.hero.pos), &view::RememberedItem::gift);
     },
     "{pick_up} shows what is offered here, and what taking it would cost."},
    {"honour", happens<view::fact::HonourChanged>,
     "Your honour has changed. {ledger} says why, and lists your vows."},
    {"witness",
     [](const Knowledge& known) {
         return std::ranges::any_of(known.creatures, &view::SeenCreature::witness);
     },
     "A witness is running to tell of you. The deed counts if they get away."},
    {"tale", [](const Knowledge& known) { return !known.tales.empty(); },
     "A great tale holds here. {quests} gives its rule, and the story that holds its remedy."},
    {"rings", [](const Knowledge& known) { return !known.rings.empty(); },
     "What you seek lies on the ring. Ring again from elsewhere: X marks where the rings cross."},
    {"exploring", [](const Knowledge& known) { return !known.on_overworld(); },
     "{explore} explores for you, and stops when anything happens. {overview} shows the whole "
     "level."},
});

} // namespace

Tips::Tips(std::string file) : file_(std::move(file)) {
    try {
        const std::string text = path_exists(file_) ? read_file(file_, largest_tips_file) : "";
        for (const std::string_view line : split(text, '\n')) {
            if (!trimmed(line).empty()) {
                given_.emplace_back(trimmed(line));
            }
        }
    } catch (const Failure&) {
        // What cannot be read is not written over. The worst that follows is a tip given twice.
        file_.clear();
    }
}

void Tips::observe(std::span<const view::Fact> facts) {
    for (const view::Fact& fact : facts) {
        for (const Tip& tip : tips) {
            if (is_triggered(tip, fact) && !contains(prompted_, tip.name)) {
                prompted_.push_back(tip.name);
            }
        }
    }
}

std::optional<std::string> Tips::next(const Knowledge& knowledge, const KeyMap& keys) {
    const Tip* tip = find_where(tips, [&](const Tip& each) {
        return !contains(given_, each.name) &&
               (contains(prompted_, each.name) || is_triggered(each, knowledge));
    });
    if (tip == nullptr) {
        return std::nullopt;
    }
    given_.emplace_back(tip->name);
    try {
        if (!file_.empty()) {
            File{file_, O_WRONLY | O_CREAT | O_APPEND}.write(given_.back() + "\n");
        }
    } catch (const Failure&) {
        file_.clear();
    }
    return "Tip: " + keys.filled_in(std::string{tip->text});
}

} // namespace andon::ui
