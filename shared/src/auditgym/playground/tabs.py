"""The Gradio application: three tabs, whose panels call the server directly and so need no queue or stored state."""

import os
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import gradio as gr
import orjson
from fastapi import FastAPI
from pydantic import BaseModel, ValidationError
from starlette.routing import Mount
from starlette.types import ASGIApp

from auditgym.errors import InputError
from auditgym.playground import audits, board
from auditgym.playground.layout import Playground
from auditgym.playground.rendering import asset, render
from auditgym.server.limits import LimitError, Limits
from auditgym.server.replies import logger

RequestT = TypeVar("RequestT", bound=BaseModel)

FONTS = ["system-ui", "sans-serif"]  # Gradio's own come from another host
TYPED_FONTS = ["ui-monospace", "monospace"]
KEPT_SESSIONS = 4  # Gradio copies its layout for each visitor, and makes it again when it has none


def gradio_app(playground: Playground, path: str) -> ASGIApp:
    plugin = playground.domain.plugin
    with gr.Blocks(title=f"{playground.title} | auditgym", analytics_enabled=False, fill_width=True) as blocks:
        _panel(render("masthead.html", title=playground.title, plugin=plugin))
        with gr.Tab("Play a task"):
            _panel(board.opening(playground), "board.js", _served(playground, board.Press, board.answer))
        with gr.Tab(f"Audit your own {playground.document}"):
            _panel(_audit_form(playground), "audit.js", _served(playground, audits.Request, audits.answer))
        with gr.Tab("Connect"):
            _panel(_snippets(playground), "connect.js")
    blocks.state_session_capacity = KEPT_SESSIONS
    blocks.space_id = None  # with one, the page would ask other hosts for fonts and for the Space's status
    host = gr.mount_gradio_app(
        FastAPI(),
        blocks,
        path,
        theme=gr.themes.Base(primary_hue="teal", neutral_hue="slate", font=FONTS, font_mono=TYPED_FONTS),
        head=render("head.html"),
        footer_links=[],
        show_error=False,
        run_history=False,
        enable_monitoring=False,
        mcp_server=False,
        ssr_mode=False,
        pwa=False,
    )
    # Without its host Gradio starts no background tasks, which would wake the event loop twenty times a second.
    return next(route.app for route in host.routes if isinstance(route, Mount))


def _panel(html: str, script: str | None = None, *functions: Callable[..., Any]) -> None:
    gr.HTML(
        f'<div class="gym">{html}</div>',
        js_on_load=script and asset("panel.js") + asset(script),
        server_functions=list(functions),
        apply_default_css=False,
    )


def _served(
    playground: Playground, kind: type[RequestT], answer: Callable[[Playground, RequestT], Awaitable[str]]
) -> Callable[[object], Awaitable[dict[str, str]]]:
    async def ask(data: object) -> dict[str, str]:
        try:
            return {"html": await answer(playground, kind.model_validate(data))}
        except ValidationError as error:
            fault = error.errors()[0]
            return {"error": f"{'.'.join(map(str, fault['loc'])) or 'the request'}: {fault['msg']}"}
        except (InputError, LimitError) as error:
            return {"error": str(error)}
        except Exception:
            logger.exception("the playground failed")
            return {"error": "the environment failed; the server's log has the cause"}

    return ask


def _audit_form(playground: Playground) -> str:
    limits = Limits.from_environment()
    return render(
        "audit.html",
        groups=playground.audit_form,
        entries={},
        document=playground.document,
        sample=playground.sample(),
        room=limits.max_upload_bytes,
        too_large=f"that makes a request of too many bytes: {limits.cite('max_upload_bytes')}",
    )


def _snippets(playground: Playground) -> str:
    plugin = playground.domain.plugin
    return render(
        "connect.html",
        package=plugin.name,
        client=plugin.find("client", "Env").__name__,
        space=os.environ.get("SPACE_ID"),
        task_id=board.first_key(playground.domain).task_id,
        action=orjson.dumps(playground.example_action).decode(),
    )
