#include "app/lessons/judges/Ranking.h"

#include <QStringList>

namespace windfall::app {

Ranking rankingFromText(const QString& text) {
    Ranking ranking;
    int place = 0;
    for (const QString& tie : text.split(u'>', Qt::SkipEmptyParts)) {
        ++place;
        for (const QString& id : tie.split(u'=')) {
            ranking[id.trimmed()] = place;
        }
    }
    return ranking;
}

QString toText(const Ranking& ranking) {
    std::map<int, QStringList> atPlace;
    for (const auto& [id, place] : ranking) {
        atPlace[place] << id;
    }
    QStringList ties;
    for (const auto& [place, ids] : atPlace) {
        ties << ids.join(u'=');
    }
    return ties.join(u'>');
}

bool agreesWith(const Ranking& whole, const Ranking& some) {
    for (const auto& [one, place] : some) {
        for (const auto& [other, otherPlace] : some) {
            if (!whole.contains(one) || !whole.contains(other) ||
                (whole.at(one) < whole.at(other)) != (place < otherPlace)) {
                return false;
            }
        }
    }
    return true;
}

} // namespace windfall::app
