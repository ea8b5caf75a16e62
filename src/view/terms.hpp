// What a run is played under: its campaign, origin, vow and telling.
#pragma once

#include "content/content.hpp"

namespace andon::view {

/// By key, as flags and journals give them. An empty key is the default.
struct Terms {
    std::string campaign;
    std::string origin;
    std::string vow;
    int telling = 0;

    void flatten(auto& archive) { fields(archive, campaign, origin, vow, telling); }
};

/// A hero of another game, by key, since that game may have had other content.
struct DeadHero {
    std::string id;
    std::string name;
    std::string place;
    int depth = 1;
    int level = 1;
    content::Manner manner = content::Manner::blade;
    std::vector<std::string> parts; ///< Of the lantern.

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, id, name, place, depth, level, manner, parts);
    }
};

struct TermsInForce {
    content::CampaignRef campaign;
    content::OriginRef origin;
    content::VowRef vow;
    int telling = 0;

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, campaign, origin, vow, telling);
    }
};

/// Throws Failure for a key that the content lacks, or an origin of another class.
TermsInForce resolve(const content::Content& content, const Terms& terms, content::ClassRef role);
Terms keys_of(const content::Content& content, const TermsInForce& terms);

/// Lowest first.
std::vector<const content::TellingDef*> tellings_up_to(const content::Content& content, int number);
/// "A lamplighter, sworn to mercy, at telling 3". Empty for a plain game.
std::string name_terms(const content::Content& content, const TermsInForce& terms);
/// A paragraph for the origin, the vow and each telling.
std::vector<std::string> describe_terms(const content::Content& content, const TermsInForce& terms);

} // namespace andon::view
