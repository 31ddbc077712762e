-- Misspells the first card without saving, mends it with a code action, and writes down what it saw.

local function ask(method, params)
  params.textDocument = { uri = vim.uri_from_bufnr(0) }
  return vim.lsp.buf_request_sync(0, "textDocument/" .. method, params, 120000)[1].result
end

local function marked(rule)
  local function found()
    return vim.tbl_map(function(each)
      return { each.code, vim.fn.getline(each.lnum + 1):sub(each.col + 1, each.end_col) }
    end, vim.diagnostic.get(0))
  end
  vim.wait(120000, function() return (found()[1] or {})[1] == rule end)
  return found()
end

local function work()
  local config = { name = "deckcheck", cmd = vim.fn.json_decode(vim.env.SERVER), root_dir = vim.fn.getcwd() }
  local client = (vim.lsp.start or vim.lsp.start_client)(config)
  vim.lsp.buf_attach_client(0, client)
  vim.fn.setline(3, "  - Pot of Gred # 🐉")
  local seen, place = { typed = marked("unknown-card") }, { line = 2, character = 15 }
  seen.completed = ask("completion", { position = place }).items[1].textEdit.newText
  local actions = ask("codeAction", { range = { start = place, ["end"] = place }, context = { diagnostics = {} } })
  vim.lsp.util.apply_workspace_edit(actions[1].edit, vim.lsp.get_client_by_id(client).offset_encoding)
  seen["after the action"] = marked("forbidden")
  seen.hover = vim.split(ask("hover", { position = place }).contents.value, "\n")[1]
  seen.line = vim.fn.getline(3)
  return seen
end

vim.fn.writefile({ vim.fn.json_encode((select(2, pcall(work)))) }, "seen.json")
vim.cmd("qall!")
