#pragma once

#include <QString>

#include <map>

namespace windfall::app {

/// Each case's place, by id. A lower place comes first, and equal places tie.
using Ranking = std::map<QString, int>;

/// Reads "a > b = c". Places count from 1.
Ranking rankingFromText(const QString& text);
QString toText(const Ranking& ranking);

/// Whether `whole` has every case of `some`, and puts each two of them the same way round.
bool agreesWith(const Ranking& whole, const Ranking& some);

} // namespace windfall::app
