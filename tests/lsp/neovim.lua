-- What the tests in test_neovim.py do in the editor. Each `say` is one line of JSON.
published, messages = {}, {}
vim.o.swapfile = false
vim.cmd("filetype on")

local show = vim.lsp.handlers["textDocument/publishDiagnostics"]
vim.lsp.handlers["textDocument/publishDiagnostics"] = function(err, result, context)
  published[result.uri] = true
  show(err, result, context)
end
vim.lsp.handlers["window/showMessage"] = function(_, result)
  table.insert(messages, result.message)
end

function say(value)
  io.stdout:write(vim.json.encode(value), "\n")
end

function client()
  return vim.lsp.get_clients({ name = "aswritten" })[1]
end

function retype(line, text)
  vim.api.nvim_buf_set_lines(0, line - 1, line, false, { text })
end

-- Waits until the errors, each as "line|underlined text|message", match a pattern, and says them.
function errors(pattern)
  local found
  local came = vim.wait(60000, function()
    found = vim.tbl_map(function(each)
      local line = vim.fn.getline(each.lnum + 1)
      return table.concat({ each.lnum + 1, line:sub(each.col + 1, each.end_col), each.message:match("[^\n]*") }, "|")
    end, vim.diagnostic.get(0))
    return published[vim.uri_from_bufnr(0)] and table.concat(found, "\n"):find(pattern) ~= nil
  end, 20)
  assert(came, "waited for " .. pattern .. ", but have " .. vim.inspect(found))
  say(found)
end

-- Asks at the end of a line.
function ask(method, line)
  local position = { line = line - 1, character = vim.str_utfindex(vim.fn.getline(line), client().offset_encoding) }
  local params = { textDocument = { uri = vim.uri_from_bufnr(0) }, position = position }
  local reply = assert(client():request_sync("textDocument/" .. method, params, 60000))
  assert(not reply.err, vim.inspect(reply.err))
  return reply.result
end

-- Takes the first completion that starts so, and says the line that results.
function complete(line, start)
  local item = vim.iter(ask("completion", line).items):find(function(each)
    return vim.startswith(each.label, start)
  end)
  vim.lsp.util.apply_text_edits({ item.textEdit }, vim.api.nvim_get_current_buf(), client().offset_encoding)
  say(vim.fn.getline(line))
end

-- As another program would, with no word to the server.
function save(name, old, new)
  local text = table.concat(vim.fn.readfile(name), "\n")
  vim.fn.writefile(vim.split((text:gsub(vim.pesc(old), new)), "\n"), name)
end
