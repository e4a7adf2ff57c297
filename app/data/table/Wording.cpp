#include "app/data/table/Wording.h"

namespace windfall::app {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(TableNotes)
};

} // namespace

QString lineName(int line) {
    return Words::tr("line %1").arg(line);
}

QString excerpt(QStringView text) {
    constexpr qsizetype longest = 50;
    QString start = text.left(longest).toString();
    for (QChar& character : start) {
        character = character.category() == QChar::Other_Control ? QChar(u' ') : character;
    }
    return start.simplified() + (text.size() > longest ? QStringLiteral("…") : QString());
}

void addNote(QStringList& notes, int line, const QString& words) {
    constexpr qsizetype most = 40;
    const QString note = line > 0 ? Words::tr("Line %1: %2").arg(QString::number(line), words) : words;
    if (notes.size() < most && !notes.contains(note)) {
        notes << note;
    } else if (notes.size() == most) {
        notes << Words::tr("There are more such notes than can be listed.");
    }
}

} // namespace windfall::app
