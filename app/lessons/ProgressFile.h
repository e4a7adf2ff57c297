#pragma once

#include "app/files/JsonNode.h"
#include "app/lessons/Progress.h"

namespace windfall::app {

inline constexpr int progressFormat = 2;

/// Throws InputError.
Profile readProfile(const JsonNode& root);
Json toJson(const Profile& profile);

} // namespace windfall::app
