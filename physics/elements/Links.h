#pragma once

#include "physics/model/Builder.h"

namespace windfall::physics {

/// A kind of link, with its own properties and those that every link has.
Kind linkKind(std::string_view name, const char* label, const std::vector<Property>& own,
              void (*build)(Builder&));

enum class Ends { OnTwoBodies, Anywhere };

/// Gives a link its id and its ends, and hands it to the model.
void adoptLink(Builder& builder, std::unique_ptr<Link> link, Ends ends);

template <typename LinkType>
LinkType& addLink(Builder& builder, Ends ends = Ends::OnTwoBodies) {
    auto link = std::make_unique<LinkType>();
    LinkType& added = *link;
    adoptLink(builder, std::move(link), ends);
    return added;
}

/// The link's `length`, or the distance between its ends at the start.
double readLength(Builder& builder, const Link& link);

/// The distance between two anchors, as a row whose force pushes them apart.
Row distanceRow(const Instant& instant, Anchor a, Anchor b);

} // namespace windfall::physics
