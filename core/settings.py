"""Settings, from the environment."""

import re
from pathlib import Path
from typing import Annotated

from platformdirs import user_cache_path, user_data_path
from pydantic import AfterValidator, AliasChoices, BeforeValidator, Field, HttpUrl, SecretStr, ValidationError
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from collegium.errors import InputError
from collegium.notices import Notice

Folder = Annotated[Path, AfterValidator(lambda path: path.expanduser().resolve())]
Port = Annotated[int, Field(ge=1, le=65535)]


def _items(given: object) -> object:
    return re.findall(r"[^\s,]*[^\s,/]", given.lower()) if isinstance(given, str) else given


Listed = Annotated[tuple[str, ...], NoDecode, BeforeValidator(_items)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="COLLEGIUM_", env_ignore_empty=True, populate_by_name=True)

    home: Folder = Field(default_factory=lambda: user_data_path("collegium") / "home")
    """The folder with one graph and its models. `--home` overrides it. On Linux it is
    `~/.local/share/collegium/home` by default.
    """
    cache: Folder = Field(default_factory=lambda: user_cache_path("collegium"))
    """The folder that all homes share, with Neo4j's jars, the text encoders and the vectors of published
    texts. On Linux it is `~/.cache/collegium` by default. Java takes no emoji in its path.
    """
    maven_mirror: str | None = None
    """The URL of the Maven repository that Neo4j is downloaded from. By default it is the mirror of Central
    in `~/.m2/settings.xml`, or else the repository that `jgo` is set to.
    """
    bolt_port: Port | None = None
    """The Bolt port of the home's Neo4j. By default it keeps its last one, or takes a free one."""
    http_port: Port | None = None
    """The HTTP port of the home's Neo4j, which is chosen in the same way."""
    heap: str | None = None
    """Neo4j's heap, such as `8g`. By default it is half the store or `4g`, within a quarter of the memory."""
    page_cache: str | None = None
    """Neo4j's page cache. By default it is 1.2 times the store or `1g`, within an eighth of the memory."""
    rewrite_store: bool = True
    """With `no`, an erasure leaves the rewriting of Neo4j's store to a later `collegium db rewrite`."""
    api_token: SecretStr | None = None
    """An administrator's token that needs no `token create`. Once it is set, every caller needs a token."""
    cors_origins: Listed = ()
    """Other sites whose pages may call the API, such as `https://portal.example.edu`, with commas between.
    There is no wildcard.
    """
    allowed_hosts: Listed = ()
    """The names that the server answers to, without ports. By default a server with tokens answers to any."""
    query_seconds: Annotated[float, Field(gt=0, le=86_400)] = 60
    """The time limit of a GraphQL query. A mutation is waited for."""
    encoder: str = "sentence-transformers/all-MiniLM-L6-v2"
    """The text encoder for English, as a Hugging Face model's name or folder. `none` turns both encoders off.
    """
    multilingual_encoder: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    """The text encoder for other languages, and across languages."""
    answer_first: bool = True
    """With `no`, a build encodes its texts before it gives any answers, and so ends sooner."""
    device: str | None = None
    """A PyTorch device, such as `cpu` or `cuda:1`. By default a GPU is used if PyTorch finds one."""
    ray: str | None = None
    """Parse and encode on Ray. `local` starts a cluster for one command, and `HOST:PORT` names your own."""
    openalex_url: HttpUrl = HttpUrl("https://api.openalex.org")
    """Where `harvest` finds OpenAlex's API, or a mirror of it."""
    openalex_api_key: SecretStr = Field(
        SecretStr(""), validation_alias=AliasChoices("COLLEGIUM_OPENALEX_API_KEY", "OPENALEX_API_KEY")
    )
    """Your key to OpenAlex. It is never logged or saved. Without one, the daily allowance is small."""

    neo4j_uri: str | None = Field(None, validation_alias="NEO4J_URI")
    """Your own Neo4j server, which is then used in place of the home's."""
    neo4j_username: str = Field("neo4j", validation_alias="NEO4J_USERNAME")
    """The user on that server."""
    neo4j_password: SecretStr = Field(SecretStr(""), validation_alias="NEO4J_PASSWORD")
    """That user's password."""
    neo4j_database: str | None = Field(None, validation_alias="NEO4J_DATABASE")
    """The database on that server, if it is not the user's default one."""


def read_settings(home: Path | None = None) -> Settings:
    """The environment's settings, with `home` in place of COLLEGIUM_HOME if it is given."""
    try:
        return Settings(home=home) if home else Settings()
    except ValidationError as error:
        first = error.errors()[0]
        name = f"COLLEGIUM_{first['loc'][0]}".upper()
        raise InputError(Notice("home.bad_setting", name=name, cause=first["msg"])) from None
