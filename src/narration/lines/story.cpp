// Levels, honour, quests and tales.
#include "narration/lines/lines.hpp"
#include "narration/narrator.hpp"

namespace andon::narration {

namespace {

std::string_view rating_of(const fact::LevelRated& visit) {
    const bool thorough = visit.loot_taken * 4 >= visit.loot * 3;
    if (visit.times_seen == 0) {
        return thorough ? "a ghost" : "a shadow";
    }
    if (visit.times_seen <= 3) {
        return thorough ? "a burglar" : "a prowler";
    }
    return thorough ? "a brigand" : "a nuisance";
}

struct StoryLines : Lines {
    void operator()(const fact::LevelEntered& entered) const {
        const content::PlaceDef& place = content[entered.level.place];
        const std::string level = view::level_name(content, entered.level);
        if (entered.first_visit && entered.level.depth == 1 && !place.arrival.empty()) {
            say(level + ". " + place.arrival);
            notices.emplace_back(view::Milestone{"entered " + place.name});
        } else {
            say(level + ".");
        }
    }

    void operator()(const fact::Followed& followed) const {
        if (followed.serves) {
            say(followed.follower, "follow you.");
        } else {
            say(followed.follower, "follow you!", Tone::warning);
        }
    }

    void operator()(const fact::LevelRated& rated) const {
        say(fmt::format("You leave as {}: {} of {} treasures taken, seen {}.", rating_of(rated),
                        rated.loot_taken, rated.loot, counted(rated.times_seen, "time")),
            Tone::good);
        if (rated.is_news && rated.loot_taken > 0) {
            notices.emplace_back(view::Passage{
                fmt::format("You leave as {}", rating_of(rated)),
                {fmt::format("Treasures taken: {} of {}.", rated.loot_taken, rated.loot),
                 fmt::format("Times seen: {}.", rated.times_seen),
                 fmt::format("Experience earned: {}. Each treasure teaches you something if you "
                             "are seen three times at most, and twice as much if never.",
                             rated.xp)}});
        }
    }

    void operator()(const fact::PassedUnseen& /*fact*/) const {
        say("Nobody up there saw you. That is worth as much as a fight.", Tone::good);
    }

    void operator()(const fact::SkyChanged& sky) const {
        constexpr std::array words{"Night falls.", "The sky pales.", "The sun is up.",
                                   "The sun goes behind the hills."};
        say(words[static_cast<std::size_t>(sky.daylight)]);
    }

    void operator()(const fact::Slept& slept) const {
        say(fmt::format("You sleep until {}.", name_of(slept.until)));
    }

    void operator()(const fact::LevelGained& gained) const {
        say(fmt::format("You reach level {}: {} more health, and a skill to choose.", gained.level,
                        gained.health),
            Tone::good);
    }

    void operator()(const fact::SkillLearnt& learnt) const {
        const content::SkillDef& skill = content[learnt.skill];
        std::string words = "You learn " + skill.name;
        if (skill.ranks.size() > 1) {
            words += fmt::format(", rank {}", learnt.rank);
        }
        std::vector<std::string> arts;
        for (const content::SpellRef art : skill.ranks[learnt.rank - 1].arts) {
            arts.push_back(name(art));
        }
        say(words + (arts.empty() ? "" : ": " + listed(arts)) + ".", Tone::good);
    }

    void operator()(const fact::UniqueOvercome& overcome) const {
        notices.emplace_back(view::Milestone{
            fmt::format("{} {}", name_of(overcome.how), view::a_creature(content, overcome.kind)),
            overcome.how == content::Downfall::killed});
    }

    void operator()(const fact::DrivenOff& /*fact*/) const {
        say("It is only driven off. It will be back tomorrow.");
    }

    void operator()(const fact::AvengerCame& came) const {
        say(came.warning.empty() ? "Someone you silenced is calling your name." : came.warning,
            Tone::warning);
    }

    void operator()(const fact::HonourChanged& honour) const {
        say(fmt::format("{}: {:+} honour.", reason_for(content, honour), honour.change),
            honour.change < 0 ? Tone::warning : Tone::good);
    }

    void operator()(const fact::Witnessed& witness) const {
        say(witness.who, "have seen it, and will tell!", Tone::warning);
    }

    void operator()(const fact::WitnessSilenced& /*fact*/) const {
        say("They saw your face, and they will not rest.", Tone::warning);
    }

    void operator()(const fact::Told& told) const { say(told.text, Tone::speech); }

    void operator()(const fact::Narrated& story) const {
        notices.emplace_back(
            view::Passage{story.quest ? content[story.quest].title : "", story.paragraphs});
    }

    void operator()(const fact::HintLearnt& hint) const {
        say(fmt::format("{}\"{}\"", hint.written ? "You make out: " : "", hint.text), Tone::speech);
    }

    void operator()(const fact::StageReached& stage) const {
        const std::string& title = content[stage.quest].title;
        if (stage.result == content::Result::done) {
            notices.emplace_back(view::Milestone{"finished " + title});
        }
        if (stage.result) {
            say(fmt::format("{}, {}: {}.", title, name_of(*stage.result), stage.text),
                stage.result == content::Result::done ? Tone::good : Tone::warning);
        } else if (stage.has_task) {
            say(fmt::format("{}: {}.", title, stage.text), Tone::good);
        }
    }

    void operator()(const fact::LanternDied& lantern) const {
        if (lantern.left == 0) {
            say("The last lantern is out. Something comes up the stairs.", Tone::warning);
        } else if (!lantern.lesser.empty()) {
            say(fmt::format("The voice: {} {} left.", lantern.lesser,
                            counted(lantern.left, "lantern")),
                Tone::speech);
        } else {
            say(fmt::format("Under the shrine a tale ends, and leaves {}.",
                            counted(lantern.left, "lantern")),
                Tone::speech);
        }
    }

    void operator()(const fact::TaleForetold& omen) const {
        const content::TaleDef& tale = content[omen.tale];
        say((tale.is_great() ? "An omen. " : "The next will be a great tale. ") + tale.omen,
            Tone::warning);
    }

    void operator()(const fact::TaleWalks& walks) const {
        const content::TaleDef& tale = content[walks.tale];
        say(fmt::format("A great tale walks: {}. {}", tale.title, tale.rule), Tone::warning);
        if (tale.is_great()) {
            notices.emplace_back(view::Milestone{"heard " + tale.title});
        }
        // In a fight nothing may demand a key. The quest log has the story.
        if (!walks.in_a_fight) {
            view::Passage story{tale.title, tale.story};
            story.paragraphs.push_back(tale.is_great() ? "From the next new level: " + tale.rule +
                                                             " " + tale.use
                                                       : tale.rule);
            notices.emplace_back(std::move(story));
        }
    }

    void operator()(const fact::TaleLaidToRest& laid) const {
        say(content[laid.tale].rest + " Its lantern burns again.", Tone::good);
        notices.emplace_back(view::Milestone{"laid to rest " + content[laid.tale].title +
                                             (laid.by_force ? ", by force" : "")});
    }

    void operator()(const fact::TaleFollowed& followed) const {
        const content::TaleDef& tale = content[followed.tale];
        say(fmt::format("{} is here{}. {}", tale.name,
                        followed.levels_left == 0 ? ", for the last time" : "", tale.rule),
            Tone::warning);
    }

    void operator()(const fact::RemedyBegun& begun) const {
        say(content[begun.tale].remedy->sign, Tone::good);
    }

    void operator()(const fact::TaleLeftAlone& left) const {
        const content::TaleDef& tale = content[left.tale];
        say(fmt::format("{} is told to its end, and leaves the {} {}.", tale.title,
                        content[left.teller].look.name, content[tale.lends].name),
            Tone::warning);
        notices.emplace_back(view::Milestone{"left alone " + tale.title});
    }

    void operator()(const fact::VowLapsed& lapsed) const {
        say(fmt::format("You were sworn to {}. That leaves {}.", content[lapsed.vow].name,
                        counted(lapsed.lanterns, "lantern")),
            Tone::warning);
    }

    void operator()(const fact::FeatDone& done) const {
        say("A feat for the book: " + content[done.feat].name + ".", Tone::good);
    }

    void operator()(const fact::GhostRose& ghost) const {
        say(ghost.name + " died here, and is still carrying a lantern.", Tone::warning);
    }

    void operator()(const fact::GhostLaid& ghost) const {
        say(fmt::format("{} can rest, and leaves you {}.", ghost.name,
                        view::an_item(content, ghost.part)),
            Tone::good);
        notices.emplace_back(view::Milestone{"laid to rest the ghost of " + ghost.name});
    }

    void operator()(const fact::LanternsRelit& relit) const {
        say(fmt::format("Far off, wicks catch again. That makes {}.",
                        counted(relit.left, "lantern")),
            Tone::good);
    }

    void operator()(const fact::TalesGathered& gathered) const {
        say(fmt::format("You let {} be told. Here is where they wait.",
                        counted(gathered.count, "great tale")),
            Tone::warning);
    }

    void operator()(const auto& /*other*/) const {}
};

} // namespace

void narrate_story(const Lines& lines, const view::Fact& fact) {
    fact.visit(StoryLines{lines});
}

} // namespace andon::narration
