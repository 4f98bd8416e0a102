#pragma once

#include "core/language/messages.h"
#include "core/project/project.h"

#include <functional>

namespace svmx {

/// One thing that a user can set, declared once. Validation, project files, command-line options, help and the
/// window's controls all derive from it. Values pass as the text that the command line takes.
struct Setting {
    enum class Kind { flag, integer, real, choice, choices, text };
    enum class Group { generator, columns, preparation, model, figure, view, study };

    struct Choice {
        const char* key;
        const char* label;
        const char* help = nullptr;
        /// Whether a list in the window shows it. Empty for always.
        std::function<bool(const Project&)> offered;
    };

    /// The part of a number's range that a slider covers.
    struct Slider {
        double low = 0;
        double high = 0;
        bool logarithmic = false;

        double at(double fraction) const;
        double fractionOf(double value) const;
    };

    const char* key = "";
    Kind kind = Kind::text;
    Group group = Group::model;
    /// Untranslated; see `translated`.
    const char* label = "";
    const char* help = "";
    /// Its name in scikit-learn, if it has one.
    const char* sklearnName = nullptr;
    std::vector<Choice> choices;
    std::optional<Slider> slider;

    std::function<QString(const Project&)> get;
    /// Returns false, changing nothing, for text that is not accepted.
    std::function<bool(Project&, const QString&)> trySet;
    /// What is accepted, to complete "… must be".
    std::function<QString()> accepted;
    /// For text that is not accepted, a sentence that says more than that. May be empty.
    std::function<QString(const QString&)> mistakeIn;
    /// Whether it has any effect on this project.
    std::function<bool(const Project&)> applies = [](const Project&) { return true; };

    /// Whether the project's kind of model has it at all. If not, its control is absent instead of disabled.
    std::function<bool(const Project&)> offered = [](const Project&) { return true; };
    /// The model's parameter that it sets, if it is one that only some models have.
    std::optional<Parameter> parameter;

    template <class Enum>
    const Choice& choiceFor(Enum value) const {
        return choices[static_cast<size_t>(value)];
    }
    /// Throws an `Error` that says what would be accepted, and calls the setting by `name`, or else by its key.
    void set(Project& project, const QString& text, const QString& name = {}) const;
    /// The value at a fraction of the way along `range`, rounded to digits that look deliberate.
    QString textAt(const Slider& range, double fraction) const;

    static QString translated(const char* text);
};

/// In the order in which they are to be applied.
const std::vector<Setting>& allSettings();
const Setting* findSetting(const QString& key);
/// For keys that are known to exist.
const Setting& setting(const QString& key);

const Setting& settingOf(Parameter parameter);

/// A number as people type it: "0.001", "1e-3", "0,001" or "∞". "1,000" could mean two things and is refused.
std::optional<double> parseTyped(QString text);

} // namespace svmx
