#include "app/lessons/PseudoLanguage.h"

#include <QRegularExpression>

namespace windfall::app {
namespace {

QString lengthened(const QString& word) {
    constexpr QStringView plain = u"aeiouyAEIOUY";
    constexpr QStringView accented = u"áéíöüýÁÉÍÖÜÝ";
    QString longer;
    for (const QChar letter : word) {
        const qsizetype vowel = plain.indexOf(letter);
        longer += vowel < 0 ? QString(letter) : QString(accented[vowel]) + accented[vowel].toLower();
    }
    return longer;
}

} // namespace

QString pseudoText(const QString& english) {
    static const QRegularExpression piece(
        QStringLiteral("^\\s*> .*$|\\$[^$]*\\$"   // formulas
                       "|\\{[^}]*\\}|%L?\\w"      // placeholders
                       "|\\[\\w+\\||</?\\w+>"     // colours and tags
                       "|\\*\\.[\\w-]+|\\brad\\b" // file patterns, and the one common unit with a vowel
                       "|(?<word>[A-Za-z]{2,})|(?<=\\d)(?<point>\\.)(?=\\d)"),
        QRegularExpression::MultilineOption);
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : piece.globalMatch(english)) {
        text += QStringView(english).mid(done, match.capturedStart() - done);
        done = match.capturedEnd();
        if (match.hasCaptured(u"word")) {
            text += lengthened(match.captured());
        } else {
            text += match.hasCaptured(u"point") ? QStringLiteral(",") : match.captured();
        }
    }
    return text + english.mid(done);
}

QString PseudoTranslator::translate(const char* context, const char* source, const char* comment,
                                    int count) const {
    // Qt reads some of its own strings back, such as the names of keys.
    static const QRegularExpression qtsOwn(QStringLiteral("^Q[A-Z]"));
    if (context == nullptr || QString::fromUtf8(context).contains(qtsOwn)) {
        return {};
    }
    const QString plural = QTranslator::translate(context, source, comment, count);
    return pseudoText(plural.isEmpty() ? QString::fromUtf8(source) : plural);
}

} // namespace windfall::app
