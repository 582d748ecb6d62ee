from collegium.ml.journals.text.bibliography import dois_in

__all__ = ["dois_in"]
