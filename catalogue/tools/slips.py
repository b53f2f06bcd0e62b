"""The one-token slips that turn a right program into a test of puli: each token, and its typo."""

IN_ANY_LANGUAGE = {"<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "!=", "!=": "=="}
IN_ANY_LANGUAGE |= {"+": "-", "-": "+", "+=": "-=", "min": "max", "max": "min"}
IN_ANY_LANGUAGE |= {"and": "or", "or": "and", "&&": "||", "||": "&&", "++": "--"}
