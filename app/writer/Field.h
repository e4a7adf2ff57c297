#pragma once

#include "app/writer/JsonPath.h"

#include <functional>

namespace windfall::app {

/// Something to choose: what the file says, and what the teacher reads.
struct Pick {
    QString value;
    QString label;
    QString group{}; ///< a submenu
};

/// How a field is filled in.
enum class Entry {
    Line,
    Text, ///< with markup
    Number,
    Numbers,
    Flag,
    Right, ///< a flag that one item of a list has
    One,   ///< of the picks
    Many,
    Sliders,   ///< many, from the lesson's form, to which it can add
    Formula,   ///< of the step's values
    Quantity,  ///< of the scene, or a formula of such
    Condition, ///< on the scene
    Instant,   ///< a time, or a condition on the scene
    Idea,      ///< a misconception
    Order,     ///< of a ranking's cases
    // These have parts.
    List,
    Named,      ///< an object whose names the teacher types
    PerSetting, ///< an object whose names are the scene's settings
};

/// Where the picks come from.
enum class Source {
    Fixed,
    Scenes,
    EarlierSteps,
    Predictions,
    Graphs,
    Curves, ///< the graphs against time
    Readouts,
    Bodies,
    Settable,
    SceneValues,
    Columns,
    Forces,
};

/// The names that a text or a formula may use.
enum class Scope {
    Nothing,
    Values,
    Measured, ///< and what is measured in the pupil's run
    Table,    ///< and the columns of a practical
    Line,     ///< and its fitted line
};

/// A new item of a list, and the words on the button that adds it.
struct Starter {
    QString label;
    Json json;
};

/// One key of a lesson, as the writer offers it. The forms, the checks and their words all come from these.
struct Field {
    QString key; ///< empty for an item that is a plain value
    Entry entry = Entry::Line;
    QString label{};
    QString help{};
    bool isRequired = false;
    bool isInherited = false; ///< from the step that this one builds on
    bool isRare = false;      ///< out of the way until it is asked for, or has a value
    QString needs{};          ///< a key beside it, without which it does not apply
    QString unless{};         ///< a flag beside it, with which it does not apply
    Source source = Source::Fixed;
    Scope scope = Scope::Values;
    std::vector<Pick> picks{};
    QString item{}; ///< what one item is called
    std::vector<Field> parts{};
    std::vector<Starter> starters{};
    int most = 100; ///< items

    // Each gives a changed copy, so that the tables read as sentences.
    [[nodiscard]] Field required() const;
    [[nodiscard]] Field inherited() const;
    [[nodiscard]] Field rare() const;
    [[nodiscard]] Field onlyWith(const QString& other) const;
    [[nodiscard]] Field notIf(const QString& flag) const;
    [[nodiscard]] Field from(Source where) const;
    [[nodiscard]] Field among(const QStringList& values, const QStringList& labels) const;
    [[nodiscard]] Field seeing(Scope names) const;
    [[nodiscard]] Field of(const QString& itemName, const std::vector<Field>& itemParts,
                           const Json& starter) const;
    [[nodiscard]] Field orStarting(const QString& words, const Json& starter) const;
    [[nodiscard]] Field atMost(int items) const;

    /// Whether it means anything in the object at `owner`.
    [[nodiscard]] bool appliesTo(const Json& document, const JsonPath& owner) const;
    /// Such as "Hint 2".
    [[nodiscard]] QString nameOfItem(const QString& itemKey) const;
};

struct Page {
    QString title;
    std::vector<Field> fields;
    QString key{}; ///< of the object that holds them, if the part itself does not
};

/// A kind of step, as a teacher meets it.
struct KindForm {
    QString kind;
    QString name;
    QString about;
    std::vector<Page> pages;
};

const std::vector<KindForm>& kindForms();
/// That of "explain" for a kind that does not exist.
const KindForm& formOfKind(const QString& kind);
/// The pages of the lesson itself.
const std::vector<Page>& lessonPages();
/// Of the lesson, at {"lesson"}, or of one of its steps or review questions.
const std::vector<Page>& pagesAt(const Json& document, const JsonPath& part);

/// Given a field, its place, and words for it such as "Answer 2 › Reply".
using FieldVisitor = std::function<void(const Field& field, const JsonPath& path, const QString& where)>;
/// Visits each field of a part that applies, and those of every item of its lists.
void visitFields(const Json& document, const JsonPath& part, const FieldVisitor& visit);

} // namespace windfall::app
