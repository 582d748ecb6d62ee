"""What every panel must be like. Each rule has a module here, and a name in `answers.reviewers.panel_rules`.

Most rules limit the seats that a group of reviewers may take on one panel. Such a module has the functions
`groups` and `limit`, and is listed in `slots.GROUP_RULES`. The rule `no-cycles` ties two panels together, and
the rule `topics` improves finished panels.
"""
